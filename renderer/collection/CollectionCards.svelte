<!-- The list of cards, with its search and its views. A row stays in it until the list is asked for again. -->
<script lang="ts" module>
  /** It outlasts a visit to another screen. */
  let isGrid = $state(false);
</script>

<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Help from '@lucide/svelte/icons/circle-question-mark';
  import Copy from '@lucide/svelte/icons/copy';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { untrack } from 'svelte';
  import { fieldTitle } from '#shared/cards/field-title.ts';
  import { sortableFields } from '#shared/cards/search/fields.ts';
  import type { Owned } from '#shared/cards/search/owned.ts';
  import { counted } from '#shared/core/words.ts';
  import { type Filters, toQuery } from '../cards/filters.ts';
  import ListOrNothing from '../cards/ListOrNothing.svelte';
  import NoMatches from '../cards/NoMatches.svelte';
  import { prepareSearch } from '../cards/prepare-search.ts';
  import SourcesOffer from '../cards/SourcesOffer.svelte';
  import { copyText } from '../core/clipboard.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import CardList from './CardList.svelte';
  import type { HeldCards } from './held-cards.svelte.ts';
  import type { GameCards } from './load-cards.ts';
  import {
    isAmount,
    listAsText,
    listCards,
    mostFirst,
    preparationsFor,
    searchCards,
    type View,
    VIEWS,
  } from './views.ts';

  interface Props {
    collectionId: string;
    held: HeldCards;
    /** Undefined while the catalogue is loading. */
    cards: GameCards | undefined;
    showsMissing: boolean;
    isLarge: boolean;
    set: string | null;
    filters: Filters;
    onopen: (cardId: string) => void;
    onimport: () => void;
  }

  let {
    collectionId,
    held,
    cards,
    showsMissing,
    isLarge,
    set,
    filters = $bindable(),
    onopen,
    onimport,
  }: Props = $props();
  let query = $state('');
  let view = $state<View>('owned');
  let order = $state('');
  let showsHelp = $state(false);

  const views = $derived(
    Object.entries(VIEWS).flatMap(([value, { label }]) =>
      value === 'missing' && !showsMissing ? [] : { value: value as View, label },
    ),
  );
  const orders = $derived([
    { value: '', label: query.trim() ? 'Best match' : 'By set' },
    { value: 'sort:name', label: 'By name' },
    { value: 'copies', label: 'Most copies' },
    { value: 'paid', label: 'Most paid' },
    ...(cards ? sortableFields(cards.game) : [])
      .filter(({ key, role }) => key !== 'name' && role !== 'set')
      .map((field) => ({ value: `sort:${field.key}`, label: `By ${fieldTitle(field).toLowerCase()}` })),
  ]);
  const within = $derived(toQuery(filters));
  /** What the user has asked for. Rows that have stopped matching go when it changes. */
  const asked = $derived(JSON.stringify([view, set, query, within, order]));
  let pinnedFor = '';
  let dropped = 0;
  const pinsDropped = $derived.by(() => {
    if (pinnedFor !== asked && held.pinned.size > 0) dropped++;
    if (pinnedFor !== asked) held.pinned.clear();
    pinnedFor = asked;
    return dropped;
  });
  const listed = $derived.by(() => {
    void pinsDropped;
    return listCards(held, cards?.lookup, { view, set, isLarge });
  });
  const owned = untrack(() => held).cached('counts', (): Owned => {
    const { ids, row } = held.all();
    return Object.fromEntries(ids.map((id) => [id, row(id)?.copies ?? 0]));
  });
  const { ids: found, result } = $derived(
    searchCards(listed, cards, { query, within, order: isAmount(order) ? '' : order }, owned),
  );
  // Untracked, since a click on + must not move its row.
  const ids = $derived.by(() => {
    const amount = order;
    return isAmount(amount) ? mostFirst(found.slice(), (id) => untrack(() => held.get(id)), amount) : found;
  });

  $effect(() => cards && prepareSearch(preparationsFor(listed, cards)));

  export function count(): number {
    return ids.length;
  }
</script>

<div class="tools">
  <SearchField bind:value={query} label="Search cards" spellcheck="false" />
  <Segmented label="Show" value={view} options={views} onchange={(value) => (view = value)} />
</div>

<div class="frame">
  <ListOrNothing items={ids}>
    {#snippet list(shown)}
      <CardList
        {collectionId}
        ids={shown}
        {asked}
        {held}
        {cards}
        counts={VIEWS[view].counts}
        {isGrid}
        showsSet={set === null}
        {onopen}
      />
    {/snippet}
    {#if cards && result && view === 'all'}
      <NoMatches
        game={cards.game}
        {result}
        onsearch={(text) => (query = text)}
        onclear={within ? () => (filters = {}) : undefined}
      />
    {:else if cards || listed.ids.length === 0}
      <EmptyState
        icon={Archive}
        title={result ? `No match in ${VIEWS[view].label}` : 'No cards here'}
        text={result
          ? (result.problems[0]?.message ?? 'It may be among the other cards of the game.')
          : VIEWS[view].empty}
      >
        {#if !result && held.size?.cards === 0 && view === 'owned'}
          <Button kind="primary" onclick={onimport}>Import a spreadsheet</Button>
        {/if}
        {#if view !== 'all' && cards?.lookup.catalogue.cards.length}
          <Button onclick={() => (view = 'all')}>{result ? 'Search all cards' : 'Show all cards'}</Button>
        {/if}
      </EmptyState>
    {/if}
  </ListOrNothing>
  <div>
    {#if cards && (ids.length > 0 ? isGrid : result && view !== 'all')}<SourcesOffer game={cards.game} />{/if}
  </div>
  <div class="foot">
    <p class="soft one-line figures">
      {result?.problems[0]?.message ?? (held.totals ? counted(ids.length, 'card') : '')}
    </p>
    <Select hideLabel label="Order" value={order} options={orders} onchange={(value) => (order = value)} />
    <IconButton
      icon={LayoutGrid}
      label="Show as a grid"
      aria-pressed={isGrid}
      onclick={() => (isGrid = !isGrid)}
    />
    <IconButton
      icon={Copy}
      label="Copy this list as text"
      disabled={ids.length === 0}
      onclick={() =>
        copyText(listAsText(ids.slice(), held, cards?.lookup, view), counted(ids.length, 'line'))}
    />
    <IconButton icon={Help} label="Search syntax" disabled={!cards} onclick={() => (showsHelp = true)} />
  </div>
</div>

{#if showsHelp && cards}
  {#await import('../cards/SearchHelp.svelte') then { default: SearchHelp }}
    <SearchHelp game={cards.game} keys={{}} onclose={() => (showsHelp = false)} />
  {/await}
{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .tools > :global(:first-child) {
    flex: 1 1 140px;
  }
  .frame {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    min-height: 200px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .foot {
    display: flex;
    align-items: center;
    gap: var(--space-half);
    padding: var(--space-half) var(--space-half) var(--space-half) 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  p {
    flex: 1;
  }
</style>
