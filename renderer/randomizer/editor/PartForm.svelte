<!-- The fields of one part of a playbook. -->
<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';
  import SavedField from '../../ui/SavedField.svelte';
  import Select from '../../ui/Select.svelte';
  import { type PartField, textOf, valueOf } from './playbook-fields.ts';

  interface Props {
    part: object;
    fields: PartField[];
    /** Why the playbook cannot have this part, or null. */
    check: (part: object) => string | null;
    onsave: (part: object, run?: string) => unknown;
  }

  const { part, fields, check, onsave }: Props = $props();
  const values = $derived(part as Record<string, unknown>);
  const typedInto = (field: PartField, text: string): object => ({
    ...part,
    [field.key]: valueOf(field, text),
  });
</script>

<div class="form">
  {#each fields as field (field.key)}
    {const { key, label, type } = $derived(field)}
    <div class={{ wide: field.isWide, flag: type === 'flag' }}>
      {#if type === 'flag'}
        <Checkbox
          {label}
          checked={values[key] === true}
          onchange={(isOn) => onsave({ ...part, [key]: isOn || undefined })}
        />
      {:else if Array.isArray(type)}
        <Select
          {label}
          value={textOf(field, values[key])}
          options={type.map(([value, name]) => ({ value, label: name }))}
          onchange={(text) => onsave(typedInto(field, text))}
        />
      {:else}
        <SavedField
          {label}
          placeholder={field.example && `e.g. ${field.example}`}
          value={textOf(field, values[key])}
          check={(text) =>
            field.isRequired && !text.trim() ? 'This cannot be empty.' : check(typedInto(field, text))}
          onsave={(text, run) => onsave(typedInto(field, text), run)}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(188px, 1fr));
    gap: var(--space-1) var(--space-2);
  }
  .wide {
    grid-column: 1 / -1;
  }
  .flag {
    align-self: end;
    font-size: var(--text-s);
  }
</style>
