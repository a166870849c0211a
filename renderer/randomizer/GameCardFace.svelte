<script lang="ts">
  import type { ShownCard } from '#shared/randomizer/setup/shown.ts';
  import CardFace from '../ui/CardFace.svelte';
  import Coin from '../ui/Coin.svelte';
  import { lookOf } from './card-look.ts';

  interface Props {
    card: Pick<ShownCard, 'title' | 'price' | 'types' | 'box'>;
  }

  const { card }: Props = $props();
</script>

<CardFace {...lookOf(card.types)} title={card.title} band={card.types.join(' · ')}>
  {#snippet badge()}
    {#if card.price}<Coin label="Price" value={card.price} />{/if}
  {/snippet}
  <p>{card.box}</p>
</CardFace>

<style>
  p {
    display: grid;
    place-items: center;
    min-height: 2.9em;
    padding: 0 2cqw;
    color: var(--ink-soft);
    font-size: clamp(10px, 6.4cqw, 17px);
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
</style>
