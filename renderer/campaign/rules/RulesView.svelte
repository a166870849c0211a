<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { withEntry } from '#shared/campaign/file/ini.ts';
  import { readRules, USUAL_RULES } from '#shared/campaign/rules.ts';
  import { ProblemLog } from '#shared/core/problem.ts';
  import { exportItem } from '../../core/library-actions.ts';
  import { notify, notifyWritten } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import Split from '../parts/Split.svelte';

  const STANDARDS = [
    { value: 'gold', label: 'Gold' },
    { value: 'dollar', label: 'Dollar' },
  ];

  const desk = useDesk();
  const { setting } = $derived(desk.campaign);
  const { entries } = $derived(desk.rules);

  type HouseRule = (typeof USUAL_RULES)[number];

  const rulesWith = (rule: HouseRule, value: string): string =>
    withEntry(setting.rules, { ...rule, value: value.replace(/\s+/g, ' ').trim() }, new ProblemLog(''));
  const set = (rule: HouseRule, value: string, run?: string): unknown =>
    desk.set({ rules: rulesWith(rule, value) }, run);
  const faultIn = (rule: HouseRule, value: string): string | null =>
    readRules(rulesWith(rule, value)).problems.find(({ severity }) => severity === 'error')?.message ?? null;

  async function load(): Promise<void> {
    const problems = await desk.do('campaign:load-rules', {});
    if (problems) notify({ text: 'Loaded the house rules.', problems });
  }

  const save = async (as: 'ini' | 'csv'): Promise<void> =>
    notifyWritten('Saved', await desk.do('campaign:export-rules', { as }));
</script>

<Split --side="minmax(0, 1fr)">
  <Panel title="Campaign">
    <div class="entry">
      <Field isName label="Name" value={setting.name} onsave={(name, run) => desk.set({ name }, run)} />
      <Button icon={Download} onclick={() => exportItem('campaigns', desk.id)}>Export</Button>
    </div>
  </Panel>
  {#each ['Time', 'Money', 'Travel'] as section (section)}
    <Panel title={section}>
      <div class="columns" style:--column={section === 'Time' ? '100%' : '160px'}>
        {#each USUAL_RULES as rule, index (index)}
          {#if rule.variable === 'Standard' && section === rule.section}
            <Select
              label={rule.label}
              value={desk.rules.standard}
              options={STANDARDS}
              onchange={(value) => set(rule, value)}
            />
          {:else if section === rule.section}
            <Field
              label={rule.label}
              rows={rule.variable === 'Months' ? 2 : undefined}
              value={entries[index]?.value ?? ''}
              check={(value) => faultIn(rule, value)}
              onsave={(value, run) => set(rule, value, run)}
            />
          {/if}
        {/each}
      </div>
    </Panel>
  {/each}
  {#snippet side()}
    <Panel title="House rules in force">
      <div class="across">
        <Button icon={FileUp} onclick={load}>Load INI</Button>
        <Button onclick={() => save('ini')}>Save INI</Button>
        <Button onclick={() => save('csv')}>Save the list</Button>
      </div>
      <table>
        <thead><tr class="soft"><th>Section</th><th>Variable</th><th>Value</th></tr></thead>
        <tbody>
          {#each entries as { section, variable, value }, index (index)}
            <tr><td>{section}</td><td>{variable}</td><td>{value}</td></tr>
          {/each}
        </tbody>
      </table>
    </Panel>
  {/snippet}
</Split>

<style>
  table {
    border-collapse: collapse;
    font-size: var(--text-s);
    user-select: text;
  }
  th,
  td {
    padding: 6px var(--space-1) 6px 0;
    text-align: left;
    vertical-align: top;
  }
  td {
    border-top: 1px solid var(--line);
  }
  td:last-child {
    overflow-wrap: anywhere;
  }
</style>
