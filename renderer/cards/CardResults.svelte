<!-- The found cards, as a list or as a grid of faces. Rows are keyed by place, so typing only rewrites their text. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import CardLine from './CardLine.svelte';
  import CardPicture from './CardPicture.svelte';
  import { previewOnHover } from './hover-preview.ts';

  interface Props {
    game: CardGame;
    found: readonly Card[];
    position: number;
    isGrid: boolean;
    /** At the end of each row, and below each tile. */
    trailing?: Snippet<[Card]> | undefined;
    onmove: (position: number) => void;
    onadd?: ((card: Card) => void) | undefined;
    onkeydown: (event: KeyboardEvent) => void;
  }

  const ROW_HEIGHT = 30;
  const NARROWEST_TILE = 136;

  const { game, found, position, isGrid, trailing, onmove, onadd, onkeydown }: Props = $props();
  let list = $state<VListHandle>();
  let width = $state(0);
  const columns = $derived(isGrid ? Math.max(2, Math.floor(width / NARROWEST_TILE)) : 1);
  const rows = $derived(Array<null>(Math.ceil(found.length / columns)).fill(null));

  export function reveal(place: number): void {
    if (place > 0) list?.scrollToIndex(Math.floor(place / columns), { align: 'nearest' });
    else if (list?.getScrollOffset()) list.scrollTo(0);
  }

  function moveInGrid(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!isGrid || step === undefined) return onkeydown(event);
    event.preventDefault();
    onmove(position + step);
  }

  function onclick(event: MouseEvent, card: Card, place: number): void {
    onmove(place);
    const isOnPlus = event.target instanceof Element && event.target.closest('.plus') !== null;
    const isOnControl = event.target instanceof Element && event.target.closest('button, input') !== null;
    if (isOnPlus || (event.detail === 2 && !isOnControl)) onadd?.(card);
  }
</script>

<div class="results" bind:clientWidth={width}>
  {#key columns}
    <VList
      bind:this={list}
      data={rows}
      itemSize={isGrid ? (width / columns) * 1.4 + 24 : ROW_HEIGHT}
      bufferSize={60}
      role="listbox"
      aria-label="Cards"
      tabindex={0}
      onkeydown={moveInGrid}
    >
      {#snippet children(_row, row)}
        <div class={{ tiles: isGrid }} style:--columns={columns}>
          {#each found.slice(row * columns, (row + 1) * columns) as card, column (column)}
            {const place = $derived(row * columns + column)}
            <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list takes the keys) -->
            <div
              role="option"
              aria-selected={place === position}
              aria-setsize={found.length}
              aria-posinset={place + 1}
              onclick={(event) => onclick(event, card, place)}
              data-repeats
              {@attach previewOnHover(game, card)}
            >
              {#if isGrid}<div class="face"><CardPicture small {game} {card} /></div>{/if}
              <div class="line">
                {#if !isGrid}<CardLine {game} {card} />{/if}
                {@render trailing?.(card)}
                <span class="id one-line figures">{game.label(card)}</span>
                {#if onadd}<span class="plus" title="Add a copy"><Plus size={14} /></span>{/if}
              </div>
            </div>
          {/each}
        </div>
      {/snippet}
    </VList>
  {/key}
</div>

<style>
  .results {
    flex: 1;
    min-width: 0;
  }
  .results :global([role='listbox']) {
    outline-offset: -2px;
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 30px;
    contain: strict;
    padding: 0 var(--space-half) 0 var(--space-2);
  }
  [role='option']:hover {
    background: var(--hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding: 0 10px;
  }
  .tiles [role='option'] {
    padding: 6px 6px 0;
    border-radius: var(--radius-l);
  }
  .tiles [role='option'][aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .tiles .line {
    height: 26px;
    padding: 0 0 0 var(--space-half);
  }
  .tiles .id {
    flex: 1;
    order: -1;
    max-width: none;
  }
  .face {
    aspect-ratio: 5 / 7;
    contain: size layout;
  }
  .id {
    max-width: 30%;
    color: var(--ink-soft);
    font-size: 11px;
  }
  .plus {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    margin-left: calc(-1 * var(--space-half));
    border-radius: var(--radius);
    color: var(--ink-soft);
    cursor: pointer;
  }
  .plus:hover {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
