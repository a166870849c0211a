<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { fieldTitle } from '#shared/cards/field-title.ts';
  import { searchOf } from '#shared/cards/search/card-search.ts';
  import { filterFields, sortableFields } from '#shared/cards/search/fields.ts';
  import { counted } from '#shared/core/words.ts';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import { chosenIn, type Filters, labelOf, toggled } from './filters.ts';

  interface Props {
    game: CardGame;
    filters: Filters;
    count: number;
    onchange: (filters: Filters) => void;
    onclose: () => void;
  }

  /** More values than this are offered in a menu. */
  const MOST_CHIPS = 60;

  const { game, filters, count, onchange, onclose }: Props = $props();
  const orders = $derived([
    { key: '', label: 'Best match' },
    { key: 'name', label: 'Name' },
    ...sortableFields(game).map((field) => ({ key: field.key, label: fieldTitle(field) })),
  ]);
</script>

<Dialog
  --dialog-width="920px"
  title="Filters"
  closeLabel="Show {counted(count, 'card')}"
  closeKind="primary"
  {onclose}
>
  <div class="facets">
    <h3 class="eyebrow">Sort by</h3>
    <div role="group" aria-label="Sort by">
      {#each orders as { key, label } (key)}
        <Chip
          {label}
          pressed={(filters.sort?.[0] ?? '') === key}
          onclick={() => onchange({ ...filters, sort: key ? [key] : [] })}
        />
      {/each}
    </div>
    {#each filterFields(game) as field (field.key)}
      {const values = $derived(searchOf(game).valuesOf(field))}
      {const chosen = $derived(chosenIn(filters, field.key))}
      <h3 class="eyebrow">{fieldTitle(field)}</h3>
      <div role="group" aria-label={fieldTitle(field)}>
        {#if values.length > MOST_CHIPS}
          {#key chosen.length}
            <Select
              hideLabel
              label="Add to {fieldTitle(field)}"
              value=""
              options={[
                { value: '', label: `Choose among ${values.length}…` },
                ...values.map((value) => ({ value, label: labelOf(field, value, game) })),
              ]}
              onchange={(value) => onchange(toggled(filters, field.key, value))}
            />
          {/key}
        {/if}
        {#each values.length > MOST_CHIPS ? chosen : values as value (value)}
          <Chip
            label={labelOf(field, value, game)}
            pressed={chosen.includes(value)}
            onclick={() => onchange(toggled(filters, field.key, value))}
          />
        {/each}
      </div>
    {/each}
  </div>
  {#snippet aside()}<Button onclick={() => onchange({})}>Clear the filters</Button>{/snippet}
</Dialog>

<style>
  .facets {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 12px var(--space-2);
  }
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-half);
  }
</style>
