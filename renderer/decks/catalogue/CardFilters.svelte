<!-- The four filters that are used most, a way to all the others, and a chip for each of those that is on. -->
<script lang="ts">
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import type { DeckFormat } from '#shared/decks/legality/formats.ts';
  import type { CardSearch } from '#shared/decks/search/card-search.ts';
  import { type Facet, FACETS } from '#shared/decks/search/facets.ts';
  import Select from '../../ui/Select.svelte';
  import Chip from '../Chip.svelte';
  import { type Filters, labelOf, toggled } from './filters.ts';

  interface Props {
    cards: CardIndex;
    search: CardSearch;
    format: DeckFormat;
    filters: Filters;
    /** How many cards pass. */
    count: number;
    onchange: (filters: Filters) => void;
  }

  const QUICK = FACETS.slice(0, 4);
  const SEVERAL = '*';

  const { cards, search, format, filters, count, onchange }: Props = $props();
  const legalIn = $derived(cards.formats.find(({ code }) => code === filters.format?.[0]));
  const others = $derived(
    FACETS.filter((facet) => (filters[facet.field]?.length ?? 0) > Number(QUICK.includes(facet))),
  );
  let showsAll = $state(false);

  function optionsOf(facet: Facet): { value: string; label: string }[] {
    const chosen = filters[facet.field]?.length ?? 0;
    return [
      { value: '', label: `Any ${facet.field}` },
      ...(chosen > 1 ? [{ value: SEVERAL, label: `${chosen} ${facet.field}s` }] : []),
      ...search.valuesOf(facet).map((value) => ({ value, label: labelOf(facet, value, cards) })),
    ];
  }
</script>

<div class="quick">
  {#each QUICK as facet (facet.field)}
    {const chosen = $derived(filters[facet.field] ?? [])}
    <Select
      hideLabel
      label={facet.label}
      value={chosen.length > 1 ? SEVERAL : (chosen[0] ?? '')}
      options={optionsOf(facet)}
      onchange={(value) => onchange({ ...filters, [facet.field]: value ? [value] : [] })}
    />
  {/each}
</div>
<div class="chips">
  <Chip
    label={legalIn ? `Legal in ${legalIn.name}` : 'Legal'}
    title="Only cards that are played in {(legalIn ?? format).name}"
    pressed={legalIn !== undefined}
    onclick={() => onchange({ ...filters, format: legalIn ? [] : [format.code] })}
  />
  <Chip
    label="Owned"
    pressed={Boolean(filters.owned?.length)}
    onclick={() => onchange(toggled(filters, 'owned', '1-'))}
  />
  {#each others as facet (facet.field)}
    <Chip
      pressed
      label="{facet.label}: {filters[facet.field]?.join(', ')}"
      onclick={() => onchange({ ...filters, [facet.field]: [] })}
    />
  {/each}
  <button type="button" onclick={() => (showsAll = true)}>All filters…</button>
</div>

{#if showsAll}
  {#await import('./FilterDialog.svelte') then { default: FilterDialog }}
    <FilterDialog {cards} {search} {filters} {count} {onchange} onclose={() => (showsAll = false)} />
  {/await}
{/if}

<style>
  .quick {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1);
    font-size: var(--text-s);
  }
  @container (width > 480px) {
    .quick {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-half);
  }
  button {
    height: 24px;
    margin-left: auto;
    border-radius: var(--radius);
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 550;
  }
</style>
