<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import type { CardSearch } from '#shared/decks/search/card-search.ts';
  import { FACETS } from '#shared/decks/search/facets.ts';
  import { ORDERS } from '#shared/decks/search/search-index.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Chip from '../Chip.svelte';
  import { type Filters, labelOf, toggled } from './filters.ts';

  interface Props {
    cards: CardIndex;
    search: CardSearch;
    filters: Filters;
    count: number;
    onchange: (filters: Filters) => void;
    onclose: () => void;
  }

  const { cards, search, filters, count, onchange, onclose }: Props = $props();
</script>

<Dialog --dialog-width="920px" title="Filters" closeLabel="Show {counted(count, 'card')}" {onclose}>
  <div class="facets">
    <h3 class="eyebrow">Sort by</h3>
    <div role="group" aria-label="Sort by">
      {#each ['', ...Object.keys(ORDERS)] as order (order)}
        <Chip
          label={order || 'best match'}
          pressed={(filters.sort?.[0] ?? '') === order}
          onclick={() => onchange({ ...filters, sort: order ? [order] : [] })}
        />
      {/each}
    </div>
    {#each FACETS as facet (facet.field)}
      <h3 class="eyebrow">{facet.label}</h3>
      <div role="group" aria-label={facet.label}>
        {#each search.valuesOf(facet) as value (value)}
          <Chip
            label={labelOf(facet, value, cards)}
            pressed={filters[facet.field]?.includes(value) ?? false}
            onclick={() => onchange(toggled(filters, facet.field, value))}
          />
        {/each}
      </div>
    {/each}
  </div>
  {#snippet actions()}<Button onclick={() => onchange({})}>Clear all</Button>{/snippet}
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
    gap: var(--space-half);
  }
</style>
