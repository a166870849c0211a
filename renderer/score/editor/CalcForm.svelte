<script lang="ts">
  import type { Calc } from '#shared/score/module.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Select from '../../ui/Select.svelte';
  import BracketFields from './BracketFields.svelte';
  import ExpansionFields from './ExpansionFields.svelte';
  import Field from './Field.svelte';
  import FieldRow from './FieldRow.svelte';
  import { NAME, NAMES, NUMBER, NUMBERS, OPERAND, optional, RANGE, TEXT } from './notations.ts';
  import { CALC_NAMES, calcAs, optionsOf } from './parts.ts';
  import VariablesField from './VariablesField.svelte';

  interface Props {
    calc: Calc;
    variables: readonly string[];
    onchange: (calc: Calc) => void;
  }

  const TIES = { share: 'Share the places', split: 'Split the best place', full: 'Each get it in full' };

  const { calc, variables, onchange }: Props = $props();
</script>

<FieldRow>
  <Field
    label="Title"
    as={optional(TEXT)}
    value={calc.title}
    onchange={(title) => onchange({ ...calc, title })}
  />
  <Select
    label="Kind"
    value={calc.type}
    options={optionsOf(CALC_NAMES)}
    onchange={(type) => onchange(calcAs(type, calc))}
  />
</FieldRow>

<FieldRow>
  <VariablesField
    label="Variables"
    placeholder="sheep, cattle"
    {variables}
    as={NAMES}
    value={calc.var1}
    onchange={(var1) => onchange({ ...calc, var1 })}
  />
  {#if 'operand' in calc}
    <VariablesField
      label={calc.type === 'multiplyAdd' ? 'Times' : 'Divided by'}
      placeholder="A number or variables"
      {variables}
      as={OPERAND}
      value={calc.operand}
      onchange={(operand) => onchange({ ...calc, operand })}
    />
  {:else if calc.type === 'min' || calc.type === 'max'}
    <Field
      label={calc.type === 'min' ? 'At most' : 'At least'}
      as={optional(NUMBER)}
      value={calc.fixed}
      onchange={(fixed) => onchange({ ...calc, fixed })}
    />
  {:else if calc.type === 'rank'}
    <Field
      label="Points by place"
      as={NUMBERS}
      value={calc.points}
      onchange={(points) => onchange({ ...calc, points })}
    />
  {/if}
</FieldRow>

{#if calc.type === 'divideAdd'}
  <Checkbox
    label="Round up"
    checked={!calc.roundDown}
    onchange={(isUp) => onchange({ ...calc, roundDown: !isUp })}
  />
{:else if calc.type === 'bracket'}
  <BracketFields brackets={calc.brackets} onchange={(brackets) => onchange({ ...calc, brackets })} />
{:else if calc.type === 'rank'}
  <Select
    label="Tied players"
    value={calc.ties}
    options={optionsOf(TIES)}
    onchange={(ties) => onchange({ ...calc, ties })}
  />
  <FieldRow>
    <Field
      label="Least to place"
      as={optional(NUMBER)}
      value={calc.atLeast}
      onchange={(atLeast) => onchange({ ...calc, atLeast })}
    />
    <Field
      label="Player count"
      placeholder="Any"
      as={optional(RANGE)}
      value={calc.players}
      onchange={(players) => onchange({ ...calc, players })}
    />
  </FieldRow>
  <Checkbox
    label="The lowest comes first"
    checked={calc.lowestWins ?? false}
    onchange={(is) => onchange({ ...calc, lowestWins: is || undefined })}
  />
{:else if calc.type === 'sets'}
  <FieldRow>
    <Field
      label="Points per set"
      as={NUMBER}
      value={calc.setBonus}
      onchange={(setBonus) => onchange({ ...calc, setBonus })}
    />
    <VariablesField
      label="Wild symbols"
      placeholder="Variables"
      {variables}
      as={optional(NAMES)}
      value={calc.wild}
      onchange={(wild) => onchange({ ...calc, wild })}
    />
  </FieldRow>
{/if}

<FieldRow>
  <VariablesField
    label="Only if at least 1"
    placeholder="Variables"
    {variables}
    as={optional(NAMES)}
    value={calc.controlVar}
    onchange={(controlVar) => onchange({ ...calc, controlVar })}
  />
  <Field
    label="Result goes to"
    placeholder="The total"
    as={optional(NAME)}
    value={calc.outVarname}
    onchange={(outVarname) => onchange({ ...calc, outVarname })}
  />
</FieldRow>
<ExpansionFields part={calc} {onchange} />
