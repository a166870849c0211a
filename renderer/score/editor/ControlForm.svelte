<script lang="ts">
  import type { Control } from '#shared/score/module.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Select from '../../ui/Select.svelte';
  import ColourField from './ColourField.svelte';
  import ExpansionFields from './ExpansionFields.svelte';
  import Field from './Field.svelte';
  import FieldRow from './FieldRow.svelte';
  import { NAME, NUMBER, NUMBER_LINES, optional, TEXT, TEXT_LINES } from './notations.ts';
  import { CONTROL_NAMES, controlAs, optionsOf } from './parts.ts';

  interface Props {
    control: Control;
    onchange: (control: Control) => void;
  }

  const { control, onchange }: Props = $props();
</script>

<FieldRow>
  <Field
    label="Title"
    as={TEXT}
    value={control.title}
    onchange={(title) => onchange({ ...control, rowId: control.rowId ?? control.title, title })}
  />
  <Select
    label="Kind"
    value={control.type}
    options={optionsOf(CONTROL_NAMES)}
    onchange={(type) => onchange(controlAs(type, control))}
  />
</FieldRow>

{#if 'varname' in control}
  <Field
    label="Variable"
    as={NAME}
    value={control.varname}
    onchange={(varname) => onchange({ ...control, varname })}
  />
{/if}

{#if 'values' in control}
  <FieldRow>
    <Field
      label="Segments"
      as={TEXT_LINES}
      value={control.values}
      onchange={(values) => onchange({ ...control, values })}
    />
    <Field
      label={control.type === 'seg' ? 'Points' : 'Values'}
      as={NUMBER_LINES}
      value={control.points}
      onchange={(points) => onchange({ ...control, points })}
    />
    {#if control.type === 'segVar'}
      <Field
        label="Points"
        placeholder="None"
        as={optional(NUMBER_LINES)}
        value={control.cpoints}
        onchange={(cpoints) => onchange({ ...control, cpoints })}
      />
    {/if}
  </FieldRow>
  <Checkbox
    label="Only one player may hold it"
    checked={control.exclusive ?? false}
    onchange={(is) => onchange({ ...control, exclusive: is || undefined })}
  />
{:else if control.type !== 'label'}
  <FieldRow>
    <Field
      label="Minimum"
      as={optional(NUMBER)}
      value={control.min}
      onchange={(min) => onchange({ ...control, min })}
    />
    <Field
      label="Maximum"
      as={optional(NUMBER)}
      value={control.max}
      onchange={(max) => onchange({ ...control, max })}
    />
  </FieldRow>
  {#if control.type === 'textboxVar'}
    <Checkbox
      label="Also add it to the total"
      checked={control.addAlso}
      onchange={(addAlso) => onchange({ ...control, addAlso })}
    />
  {/if}
{/if}

<ExpansionFields part={control} {onchange} />
<FieldRow>
  <ColourField
    label="Title colour"
    value={control.color}
    onchange={(color) => onchange({ ...control, color })}
  />
  {#if control.type !== 'label'}
    <ColourField label="Tint" value={control.tint} onchange={(tint) => onchange({ ...control, tint })} />
  {/if}
</FieldRow>
