<script lang="ts">
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import CardPicture from './CardPicture.svelte';

  interface Props {
    game: CardGame;
    card: Card;
    beside: DOMRect;
  }

  const [WIDTH, HEIGHT, GAP] = [260, 364, 8];

  const { game, card, beside }: Props = $props();
  const left = $derived(
    beside.right + GAP + WIDTH < innerWidth ? beside.right + GAP : Math.max(GAP, beside.left - GAP - WIDTH),
  );
  const top = $derived(Math.max(GAP, Math.min(innerHeight - HEIGHT - GAP, beside.top - HEIGHT / 3)));
</script>

<div
  popover="manual"
  role="tooltip"
  style:left="{left}px"
  style:top="{top}px"
  style:width="{WIDTH}px"
  style:height="{HEIGHT}px"
  {@attach (element) => element.showPopover()}
>
  <CardPicture {game} {card} />
</div>

<style>
  div {
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: var(--ink);
    filter: drop-shadow(0 8px 20px rgb(0 0 0 / 35%));
    pointer-events: none;
  }
</style>
