<script lang="ts">
  import type { LotDetails } from '#shared/collection/holding.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    details: LotDetails;
    onchange: (details: LotDetails) => void;
  }

  /** The offers only save typing: any text will do. */
  const FIELDS = [
    {
      field: 'condition',
      label: 'Condition',
      offers: ['Mint', 'Near mint', 'Excellent', 'Good', 'Played', 'Poor'],
    },
    {
      field: 'language',
      label: 'Language',
      offers: ['English', 'French', 'German', 'Italian', 'Spanish', 'Polish', 'Russian', 'Japanese'],
    },
    { field: 'location', label: 'Location', offers: [] },
    { field: 'note', label: 'Note', offers: [] },
  ] as const;

  const { details, onchange }: Props = $props();
  const id = $props.id();
</script>

<div>
  <Checkbox label="Foil" checked={details.foil} onchange={(foil) => onchange({ ...details, foil })} />
  {#each FIELDS as { field, label, offers } (field)}
    <!-- Derived, so that what is being typed stays when the same details load again. -->
    {const saved = $derived(details[field])}
    <TextField
      {label}
      list={offers.length > 0 ? `${id}-${field}` : undefined}
      value={saved}
      onchange={({ currentTarget }) => onchange({ ...details, [field]: currentTarget.value })}
    />
    <datalist id="{id}-{field}">
      {#each offers as value (value)}<option {value}></option>{/each}
    </datalist>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: auto repeat(3, minmax(0, 1fr)) minmax(0, 1.4fr);
    align-items: end;
    gap: var(--space-1);
  }
  div > :global(:first-child) {
    height: var(--control);
  }
</style>
