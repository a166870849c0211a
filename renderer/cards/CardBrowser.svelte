<!-- A game's cards: the search box with its filters, and what it finds as a list or a grid. -->
<script lang="ts">
  import Help from '@lucide/svelte/icons/circle-question-mark';
  import { type Snippet, untrack } from 'svelte';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { CardGame, FormatPool } from '#shared/cards/card-game.ts';
  import { searchOf } from '#shared/cards/search/card-search.ts';
  import type { Owned } from '#shared/cards/search/owned.ts';
  import { counted } from '#shared/core/words.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import CardResults from './CardResults.svelte';
  import CardSearchBox from './CardSearchBox.svelte';
  import { type Filters, toQuery } from './filters.ts';
  import ListOrNothing from './ListOrNothing.svelte';
  import NoMatches from './NoMatches.svelte';
  import { prepareSearch } from './prepare-search.ts';
  import SourcesOffer from './SourcesOffer.svelte';

  interface Props {
    game: CardGame;
    selected: Card | undefined;
    onselect: (card: Card) => void;
    isGrid?: boolean;
    filters?: Filters;
    /** A change of this alone leaves the list as it is, so that no row moves under the pointer. */
    owned?: Owned | undefined;
    /** The ids of the only printings that are shown. */
    only?: ReadonlySet<string> | undefined;
    /** Whether a card is listed once, rather than once for each printing. */
    grouped?: boolean;
    /** The format that the Legal chip asks for, and those that `format:` chooses among. */
    pool?: FormatPool | undefined;
    pools?: readonly FormatPool[] | undefined;
    /** For the line below the list, and for the help. */
    hint?: string;
    keys?: Record<string, string>;
    /** On Enter, on a double-click, and on the + that each row then has. */
    onadd?: (card: Card) => void;
    /** Is asked first about a key while a card is selected. Returns whether it has dealt with it. */
    onkey?: (event: KeyboardEvent, card: Card) => boolean;
    /** What a screen reader says of the selected card. */
    announce?: (card: Card) => string;
    /** At the end of each row, and below each tile. */
    trailing?: Snippet<[Card]>;
  }

  const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

  let {
    game,
    selected,
    onselect,
    isGrid = $bindable(false),
    filters = $bindable({}),
    owned,
    only,
    grouped = true,
    pool,
    pools,
    hint = '',
    keys = {},
    onadd,
    onkey,
    announce = fullName,
    trailing,
  }: Props = $props();
  let query = $state('');
  let results = $state<CardResults>();
  let showsHelp = $state(false);

  const search = $derived(searchOf(game));
  const within = $derived(toQuery(filters));
  const isOwnedKnown = $derived(owned !== undefined);
  const options = $derived({ within, grouped, only, pools });
  const result = $derived(
    search.find(query, { ...options, owned: (isOwnedKnown && untrack(() => owned)) || {} }),
  );
  const found = $derived(result.cards);
  const position = $derived.by(() => {
    const [key, wanted] = [grouped ? ('originalId' as const) : ('id' as const), selected];
    return wanted ? found.findIndex((card) => card[key] === wanted[key]) : -1;
  });

  $effect(() => prepareSearch(search));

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

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const [step, card, [suggestion]] = [
      STEPS[event.key],
      position === -1 ? undefined : selected,
      result.suggestions,
    ];
    if (step) moveTo(position + step);
    else if (card && onkey?.(event, card)) event.preventDefault();
    else if (event.key !== 'Enter') return;
    else if (suggestion) type(suggestion);
    else if (card) onadd?.(card);
    event.preventDefault();
  }
</script>

<section aria-label="Catalogue">
  <CardSearchBox
    {game}
    {pool}
    {pools}
    count={found.length}
    {onkeydown}
    bind:isGrid
    bind:query={() => query, type}
    bind:filters={() => filters, filter}
  />
  <ListOrNothing id="catalogue" items={found}>
    {#snippet list(cards)}
      <CardResults
        bind:this={results}
        {game}
        found={cards}
        {position}
        {isGrid}
        {trailing}
        {onadd}
        onmove={moveTo}
        {onkeydown}
      />
    {/snippet}
    <NoMatches {game} {result} onsearch={type} onclear={within ? () => filter({}) : undefined} />
  </ListOrNothing>
  <div>
    <SourcesOffer {game} />
    <div class="footer">
      <p class="one-line figures" title={result.problems[0]?.message}>
        {(found.length > 0 && result.problems[0]?.message) ||
          `${grouped ? `${counted(found.length, 'card')}, ` : ''}${counted(result.printings, 'printing')}${hint && ` · ${hint}`}`}
      </p>
      <IconButton small icon={Help} label="Search syntax and keys" onclick={() => (showsHelp = true)} />
    </div>
  </div>
  <p class="for-screen-readers" aria-live="polite">{selected && position >= 0 ? announce(selected) : ''}</p>
</section>

{#if showsHelp}
  {#await import('./SearchHelp.svelte') then { default: SearchHelp }}
    <SearchHelp {game} {keys} onclose={() => (showsHelp = false)} />
  {/await}
{/if}

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
    container-type: inline-size;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-half);
    padding: var(--space-half) var(--space-half) var(--space-half) var(--space-2);
    border-top: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: 11px;
  }
</style>
