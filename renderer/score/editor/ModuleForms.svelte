<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Problem } from '#shared/core/problem.ts';
  import type { Findings } from '#shared/score/lint.ts';
  import { CURRENT_TOTAL, type ModuleInfo, type ScoreModule, type TieBreaker } from '#shared/score/module.ts';
  import { calcTitles } from '#shared/score/titles.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import CalcForm from './CalcForm.svelte';
  import ControlForm from './ControlForm.svelte';
  import Field from './Field.svelte';
  import FieldRow from './FieldRow.svelte';
  import { NAMES, optional, TEXT } from './notations.ts';
  import PartList from './PartList.svelte';
  import { CALC_NAMES, calcAs, CONTROL_NAMES, controlAs } from './parts.ts';
  import VariablesField from './VariablesField.svelte';

  interface Props {
    module: ScoreModule;
    findings: Findings;
    onchange: (module: ScoreModule) => void;
    /** More fields for the About part. */
    about: Snippet;
  }

  const { module, findings, onchange, about }: Props = $props();
  let section = $state('Controls');
  const sections = $derived([
    tab('Controls', findings.controls.flat()),
    tab('Calcs', findings.calcs.flat()),
    tab('Winning', findings.tieBreakers.flat()),
    tab('About', findings.info),
  ]);
  const titles = $derived(calcTitles(module));
  const variables = $derived([
    ...new Set([
      ...module.controls.flatMap((control) => ('varname' in control ? control.varname : [])),
      ...module.calcs.flatMap(({ outVarname }) => outVarname ?? []),
      CURRENT_TOTAL,
    ]),
  ]);

  function tab(value: string, { length }: Problem[]): { value: string; label: string } {
    return { value, label: length > 0 ? `${value} (${length})` : value };
  }

  function setInfo(change: Partial<ModuleInfo>): void {
    onchange({ ...module, info: { ...module.info, ...change } });
  }
</script>

<Segmented
  label="Part of the module"
  value={section}
  options={sections}
  onchange={(chosen) => (section = chosen)}
/>

<div class="forms">
  {#if section === 'Controls'}
    <p class="soft">
      The rows that players fill in. A count goes into a variable, for a calc to turn into points.
    </p>
    <PartList
      noun="control"
      parts={module.controls}
      problems={findings.controls}
      describe={({ title, type }) => ({ title, kind: CONTROL_NAMES[type] })}
      blank={() => ({ ...controlAs('textbox'), rowId: crypto.randomUUID() })}
      onchange={(controls) => onchange({ ...module, controls })}
    >
      {#snippet form(control, change)}<ControlForm {control} onchange={change} />{/snippet}
    </PartList>
  {:else if section === 'Calcs'}
    <p class="soft">They run from top to bottom, after all the controls.</p>
    <PartList
      noun="calc"
      parts={module.calcs}
      problems={findings.calcs}
      describe={({ type, var1, title }, index) => ({
        title: title ?? (var1.length > 0 ? (titles[index] ?? '') : ''),
        kind: CALC_NAMES[type],
      })}
      blank={() => calcAs('multiplyAdd')}
      onchange={(calcs) => onchange({ ...module, calcs })}
    >
      {#snippet form(calc, change)}<CalcForm {calc} {variables} onchange={change} />{/snippet}
    </PartList>
  {:else if section === 'Winning'}
    <Checkbox
      label="Lowest score wins"
      checked={module.lowestWins ?? false}
      onchange={(is) => onchange({ ...module, lowestWins: is || undefined })}
    />
    <p class="soft">
      Tie-breakers are tried from top to bottom. Players who are still level share their place.
    </p>
    <PartList
      noun="tie-breaker"
      parts={module.tieBreakers ?? []}
      problems={findings.tieBreakers}
      describe={({ title, lowestWins }) => ({ title, kind: lowestWins ? 'Lowest' : 'Highest' })}
      blank={(): TieBreaker => ({ title: '', var1: [] })}
      onchange={(all) => onchange({ ...module, tieBreakers: all.length > 0 ? all : undefined })}
    >
      {#snippet form(rule, change)}
        <FieldRow>
          <Field
            label="Title"
            as={TEXT}
            value={rule.title}
            onchange={(title) => change({ ...rule, title })}
          />
          <VariablesField
            label="Variables"
            {variables}
            as={NAMES}
            value={rule.var1}
            onchange={(var1) => change({ ...rule, var1 })}
          />
        </FieldRow>
        <Checkbox
          label="The lowest wins the tie"
          checked={rule.lowestWins ?? false}
          onchange={(is) => change({ ...rule, lowestWins: is || undefined })}
        />
      {/snippet}
    </PartList>
  {:else}
    <Field label="Name" as={TEXT} value={module.info.name} onchange={(name) => setInfo({ name })} />
    <ProblemList problems={findings.info} />
    {@render about()}
    <FieldRow>
      <Field
        label="Author"
        as={optional(TEXT)}
        value={module.info.author}
        onchange={(author) => setInfo({ author })}
      />
      <Field
        label="Version"
        as={optional(TEXT)}
        value={module.info.version}
        onchange={(version) => setInfo({ version })}
      />
    </FieldRow>
    <Field
      label="Download address"
      placeholder="Gives its sheets a Reload button"
      as={optional(TEXT)}
      value={module.info.downloadURL}
      onchange={(downloadURL) => setInfo({ downloadURL })}
    />
  {/if}
</div>

<style>
  .forms {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    margin: 0 -4px;
    padding: 4px;
    overflow-y: auto;
  }
</style>
