<script lang="ts">
  import Help from '@lucide/svelte/icons/circle-question-mark';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import type { PictureSettings } from '#shared/calls/builder.ts';
  import { counted } from '#shared/core/words.ts';
  import { type Card, fullName } from '#shared/decks/card.ts';
  import type { CardTexts } from '#shared/decks/card-text/card-text.ts';
  import { homeZone } from '#shared/decks/deck.ts';
  import type { DeckFormat } from '#shared/decks/legality/formats.ts';
  import { poolOf } from '#shared/decks/legality/pool.ts';
  import { CardSearch } from '#shared/decks/search/card-search.ts';
  import type { Owned } from '#shared/decks/search/evaluate.ts';
  import { runCommand } from '../../core/commands.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import type { PaneProps } from '../pane.ts';
  import CardFilters from './CardFilters.svelte';
  import CardResults from './CardResults.svelte';
  import { DeckCopies } from './deck-copies.ts';
  import { type Filters, toQuery } from './filters.ts';
  import NoMatches from './NoMatches.svelte';

  interface Props extends PaneProps {
    texts: CardTexts;
    pictures: PictureSettings | undefined;
    owned: Owned;
    format: DeckFormat;
    isChosen: boolean;
    isGrid: boolean;
  }

  const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
  /** Long enough for the deck to be on screen first. */
  const PREPARE_AFTER_MS = 250;

  let {
    cards,
    deck,
    selected,
    texts,
    pictures,
    owned,
    format,
    isChosen,
    isGrid = $bindable(),
    onselect,
    onedit,
  }: Props = $props();
  let query = $state('');
  let filters = $state.raw<Filters>({});
  let results = $state<CardResults>();
  let showsHelp = $state(false);

  const search = $derived(new CardSearch(cards, texts));
  const within = $derived(toQuery(filters));
  const result = $derived(search.find(query, { within, owned, grouped: true }));
  const found = $derived(result.cards);
  const position = $derived(
    selected ? found.findIndex(({ originalId }) => originalId === selected?.originalId) : -1,
  );
  const pool = $derived(poolOf(format, cards));
  const copies = $derived(new DeckCopies(deck, cards));

  $effect(() => {
    const timer = setTimeout((fresh: CardSearch) => fresh.prepare(), PREPARE_AFTER_MS, search);
    return () => clearTimeout(timer);
  });

  export function lookFor(wanted: string): void {
    filters = {};
    type(wanted);
    runCommand('find');
  }

  function type(typed: string): void {
    query = typed;
    moveTo(0);
  }

  function filter(chosen: Filters): void {
    filters = chosen;
    moveTo(0);
  }

  function moveTo(wanted: number): void {
    const place = Math.max(0, Math.min(found.length - 1, wanted));
    const card = found[place];
    if (card) onselect(card);
    results?.reveal(place);
  }

  function change(card: Card, by: number): void {
    if (by > 0) onedit({ kind: 'add', zone: homeZone(card), id: pool.versionToPlay(card).id, copies: by });
    else for (const edit of copies.removal(card, -by)) onedit(edit);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const digit = event.altKey && !event.ctrlKey ? /^Digit([0-4])$/.exec(event.code)?.[1] : undefined;
    const card = position === -1 ? undefined : selected;
    const [suggestion] = result.suggestions;
    if (step) moveTo(position + step);
    else if (digit && card) change(card, Number(digit) - copies.of(card));
    else if (event.key !== 'Enter' || event.isComposing) return;
    else if (suggestion) type(suggestion);
    else if (card && (event.ctrlKey || event.metaKey))
      onedit({ kind: 'add', zone: 'ring-bearer', id: pool.versionToPlay(card).id, copies: 1 });
    else if (card) change(card, event.shiftKey ? -1 : 1);
    event.preventDefault();
  }
</script>

<section aria-label="Catalogue">
  <div class="controls">
    <div class="search">
      <SearchField
        autofocus
        label="Search cards"
        aria-controls="catalogue"
        spellcheck="false"
        bind:value={() => query, type}
        {onkeydown}
      />
      <IconButton
        icon={LayoutGrid}
        label="Show as a grid"
        aria-pressed={isGrid}
        onclick={() => (isGrid = !isGrid)}
      />
    </div>
    <CardFilters {cards} {search} {format} {filters} count={found.length} onchange={filter} />
  </div>

  {#if found.length > 0}
    <CardResults
      bind:this={results}
      {found}
      {position}
      {isGrid}
      {pictures}
      pool={isChosen ? pool : undefined}
      copiesOf={(card) => copies.of(card)}
      onmove={moveTo}
      onadd={(card) => change(card, 1)}
      {onkeydown}
    />
  {:else}
    <NoMatches {result} onsearch={type} onclear={within ? () => filter({}) : undefined} />
  {/if}
  <div class="footer">
    <p class="one-line figures" title={result.problems[0]?.message}>
      {(found.length > 0 && result.problems[0]?.message) ||
        `${counted(found.length, 'card')}, ${counted(result.printings, 'printing')} · Enter adds`}
    </p>
    <IconButton small icon={Help} label="Search syntax and keys" onclick={() => (showsHelp = true)} />
  </div>
  <p class="for-screen-readers" aria-live="polite">
    {selected && position >= 0 ? `${fullName(selected)}, ${copies.of(selected)} in the deck` : ''}
  </p>
</section>

{#if showsHelp}
  {#await import('./SearchHelp.svelte') then { default: SearchHelp }}
    <SearchHelp onclose={() => (showsHelp = false)} />
  {/await}
{/if}

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    container-type: inline-size;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-1);
  }
  .search,
  .footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-half);
  }
  .footer {
    padding: var(--space-half) var(--space-half) var(--space-half) var(--space-2);
    border-top: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: 11px;
  }
</style>
