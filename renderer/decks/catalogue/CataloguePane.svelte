<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { LotrCard } from '#shared/cards/lotr/card.ts';
  import type { DeckFormat } from '#shared/cards/lotr/formats.ts';
  import { poolOf } from '#shared/cards/lotr/pool.ts';
  import type { Owned } from '#shared/cards/search/owned.ts';
  import { homeZone } from '#shared/decks/deck.ts';
  import CardBrowser from '../../cards/CardBrowser.svelte';
  import type { PaneProps } from '../pane.ts';
  import { DeckCopies } from './deck-copies.ts';

  interface Props extends PaneProps {
    owned: Owned | undefined;
    format: DeckFormat;
    isChosen: boolean;
    isGrid: boolean;
  }

  const KEYS = {
    'Enter, Shift+Enter': 'Add a copy, remove a copy',
    'Alt+0 to Alt+4': 'Set the number of copies',
    'Ctrl+Enter': 'Make the card the Ring-bearer',
  };

  let {
    cards,
    deck,
    selected,
    owned,
    format,
    isChosen,
    isGrid = $bindable(),
    onselect,
    onedit,
  }: Props = $props();
  let browser: CardBrowser;
  const pool = $derived(poolOf(format, cards));
  const copies = $derived(new DeckCopies(deck, cards));

  export function lookFor(wanted: string): void {
    browser.lookFor(wanted);
  }

  function change(card: LotrCard, by: number): void {
    if (by > 0) onedit({ kind: 'add', zone: homeZone(card), id: pool.versionToPlay(card).id, copies: by });
    else for (const edit of copies.removal(card, -by)) onedit(edit);
  }

  function onkey(event: KeyboardEvent, listed: Card): boolean {
    const card = listed as LotrCard;
    const digit = event.altKey && !event.ctrlKey ? /^Digit([0-4])$/.exec(event.code)?.[1] : undefined;
    if (digit) change(card, Number(digit) - copies.of(card));
    else if (event.key !== 'Enter') return false;
    else if (event.ctrlKey || event.metaKey)
      onedit({ kind: 'add', zone: 'ring-bearer', id: pool.versionToPlay(card).id, copies: 1 });
    else change(card, event.shiftKey ? -1 : 1);
    return true;
  }
</script>

<CardBrowser
  bind:this={browser}
  bind:isGrid
  game={cards}
  {selected}
  {onselect}
  {owned}
  pool={cards.pools.find(({ code }) => code === format.code)}
  hint="Enter adds"
  keys={KEYS}
  onadd={(card) => change(card as LotrCard, 1)}
  {onkey}
  announce={(card) => `${fullName(card)}, ${copies.of(card as LotrCard)} in the deck`}
>
  {#snippet trailing(listed)}
    {const card = $derived(listed as LotrCard)}
    {#if copies.of(card) > 0}<b class="figures" title="In the deck">×{copies.of(card)}</b>{/if}
    {#if isChosen && !pool.allows(card)}<span class="barred" title={pool.caveat(card)}>
        <Ban size={13} />
      </span>{/if}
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
