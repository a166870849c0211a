<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { Counts } from '#shared/decks/deck.ts';
  import { zoneToAdd } from '#shared/decks/edit.ts';
  import { layoutOf, MAYBE, sideboardOf, zoneOf } from '#shared/decks/layout.ts';
  import { caveatOf, isAllowed, versionToPlay } from '#shared/decks/legality/caveat.ts';
  import type { DeckFormat } from '#shared/decks/legality/deck-formats.ts';
  import { spareCopies } from '#shared/decks/missing.ts';
  import CardBrowser from '../cards/CardBrowser.svelte';
  import { DeckCopies } from './deck-copies.ts';
  import type { PaneProps } from './pane.ts';

  interface Props extends PaneProps {
    owned: Counts | undefined;
    formats: readonly DeckFormat[];
    format: DeckFormat;
    isChosen: boolean;
    isGrid: boolean;
  }

  let {
    game,
    deck,
    selected,
    owned,
    formats,
    format,
    isChosen,
    isGrid = $bindable(),
    onselect,
    onedit,
  }: Props = $props();
  let browser: CardBrowser;
  const copies = $derived(new DeckCopies(deck, game));
  const pools = $derived(
    formats.map((one) => ({
      code: one.code,
      name: one.name,
      allows: (card: Card) => isAllowed(card, one, game),
    })),
  );
  const { leadZone } = $derived(layoutOf(game));
  const sideboard = $derived(sideboardOf(game));
  const keys = $derived({
    'Enter, Shift+Enter': 'Add a copy, remove a copy',
    'Alt+0 to Alt+4': 'Set the number of copies',
    ...(leadZone !== undefined && { 'Ctrl+Enter': `Make the card the ${zoneOf(game, leadZone).label}` }),
    ...(sideboard !== undefined && { 'Alt+S': `Add a copy to the ${zoneOf(game, sideboard).label}` }),
    'Alt+M': 'Add a copy to the maybe-pile',
  });

  // As text, because each edit brings a new deck, and the search must not start again for that.
  const poolText = $derived(JSON.stringify(deck.pool?.counts ?? null));
  const sealed = $derived(JSON.parse(poolText) as Counts | null);
  const only = $derived(sealed ? new Set(Object.keys(sealed)) : undefined);
  const opened = $derived(sealed && spareCopies(sealed, {}, game));

  export function lookFor(wanted: string): void {
    browser.lookFor(wanted);
  }

  function add(card: Card, zone: string, count = 1): void {
    void onedit({ kind: 'add', zone, id: versionToPlay(card, format, game).id, copies: count });
  }

  function change(card: Card, by: number): void {
    if (by > 0) add(card, zoneToAdd(deck, card, by, game), by);
    else for (const edit of copies.removal(card, -by)) void onedit(edit);
  }

  function onkey(event: KeyboardEvent, card: Card): boolean {
    const code = event.altKey && !event.ctrlKey ? event.code : '';
    const digit = /^Digit([0-4])$/.exec(code)?.[1];
    if (digit) change(card, Number(digit) - copies.of(card));
    else if (code === 'KeyM') add(card, MAYBE.id);
    else if (code === 'KeyS' && sideboard !== undefined) add(card, sideboard);
    else if (event.key !== 'Enter') return false;
    else if ((event.ctrlKey || event.metaKey) && leadZone !== undefined) add(card, leadZone);
    else change(card, event.shiftKey ? -1 : 1);
    return true;
  }
</script>

<CardBrowser
  bind:this={browser}
  bind:isGrid
  {game}
  {selected}
  {onselect}
  {owned}
  {only}
  {pools}
  pool={pools.find(({ code }) => code === format.code)}
  hint="Enter adds"
  {keys}
  onadd={(card) => change(card, 1)}
  {onkey}
  announce={(card) => `${fullName(card)}, ${copies.of(card)} in the deck`}
>
  {#snippet trailing(card)}
    {#if opened}
      <b class="figures" title="In the deck, of those opened">
        {copies.of(card)}/{opened.get(card.originalId)}
      </b>
    {:else if copies.of(card) > 0}
      <b class="figures" title="In the deck">×{copies.of(card)}</b>
    {/if}
    {#if isChosen && !isAllowed(card, format, game)}
      <span class="barred" title={caveatOf(card, format, game)}><Ban size={13} /></span>
    {/if}
  {/snippet}
</CardBrowser>

<style>
  b {
    color: var(--accent);
    font-size: var(--text-xs);
  }
  .barred {
    display: flex;
    color: var(--danger);
  }
</style>
