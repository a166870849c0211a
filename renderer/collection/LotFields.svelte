<script lang="ts">
  import type { LotDetails } from '#shared/collection/holding.ts';
  import { parsePrice } from '#shared/collection/price.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import SavedField from '../ui/SavedField.svelte';
  import SuggestingField from './SuggestingField.svelte';

  interface Props {
    details: LotDetails;
    onchange: (details: LotDetails, run?: string) => unknown;
  }

  const FIELDS = [
    {
      field: 'condition',
      label: 'Condition',
      suggestions: ['Mint', 'Near mint', 'Excellent', 'Good', 'Played', 'Poor'],
    },
    {
      field: 'language',
      label: 'Language',
      suggestions: ['English', 'French', 'German', 'Italian', 'Spanish', 'Polish', 'Russian', 'Japanese'],
    },
    { field: 'location', label: 'Location', suggestions: null },
    { field: 'variant', label: 'Variant', suggestions: null },
    { field: 'paid', label: 'Paid for each', suggestions: null },
    { field: 'note', label: 'Note', suggestions: null },
  ] as const;

  const { details, onchange }: Props = $props();
</script>

<div class="fields">
  <Checkbox label="Foil" checked={details.foil} onchange={(foil) => onchange({ ...details, foil })} />
  {#each FIELDS as { field, label, suggestions } (field)}
    {const save = (text: string, run: string): unknown => onchange({ ...details, [field]: text }, run)}
    {#if suggestions}
      <SuggestingField {label} value={details[field] ?? ''} {suggestions} onsave={save} />
    {:else}
      <SavedField {label} value={details[field] ?? ''} onsave={save} />
    {/if}
  {/each}
  {#if details.paid?.trim() && !parsePrice(details.paid.trim())}
    <p class="soft">“{details.paid}” is left out of the total. Write a price like 1000, 12.50 or €3.</p>
  {/if}
</div>

<style>
  .fields {
    display: grid;
    flex: 1;
    grid-template-columns: auto repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-1) 12px;
  }
  .fields > :global(:first-child) {
    grid-row: span 2;
    align-self: center;
  }
  p {
    grid-column: 2 / -1;
  }
</style>
