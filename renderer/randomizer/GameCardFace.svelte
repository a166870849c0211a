<!-- A card to be told from its neighbours across a table: by its name, its cost and the colour of its box. -->
<script lang="ts">
  import type { ShownCard } from '#shared/randomizer/setup/shown.ts';
  import Coin from '../ui/Coin.svelte';
  import { lookOf, widestWord } from './card-look.ts';

  interface Props {
    card: Omit<ShownCard, 'id'>;
    priceName?: string;
    picture?: string;
  }

  /** Boxes that are near in the list get hues that are far apart. */
  const GOLDEN_ANGLE = 137.5;

  const { card, priceName = 'Price', picture }: Props = $props();
  const { tone, emblem: Emblem } = $derived(lookOf(card.types));
  const title = $derived(card.title.replaceAll(' /', '\u00a0/'));
  const boxHue = $derived((40 + card.boxIndex * GOLDEN_ANGLE) % 360);
  const types = $derived(card.types.join(' · '));
  const [box = '', edition] = $derived(card.box.split(/ \((?=.*\)$)/));
</script>

<div class="card" data-tone={card.seat ? `seat-${card.seat}` : tone} style:--box-hue={boxHue}>
  <div class="face">
    <div class="band">
      {#if card.price && !card.seat}<span class="price">
          <Coin label={priceName} value={card.price} />
        </span>{/if}
      {#if card.seat}
        <p class="seat">
          Player {card.seat}<small>{card.price ? `${priceName} ${card.price}` : types}</small>
        </p>
      {:else}
        <p>{types}</p>
      {/if}
      {#if Emblem}<Emblem size="1.5em" />{/if}
    </div>
    <div
      class={['name', { picture }]}
      style:--widest-word={widestWord(title)}
      style:--letters={card.title.length}
    >
      {#if picture}<img src={picture} alt="" />{/if}
      <h2>{title}</h2>
    </div>
    <p class="box" style:--letters={card.box.length}>
      {box}{#if edition}<small>{edition.slice(0, -1)}</small>{/if}
    </p>
  </div>
</div>

<style>
  .card {
    container-type: size;
    height: 100%;
  }
  /* A card whose types have no colour takes that of its box. */
  .card[data-tone=''] {
    --hue: var(--box-hue);
    --chroma: 0.08;
  }
  .face {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(2px, 1.6cqw) solid var(--tone);
    border-radius: min(6cqw, 16px);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .band {
    display: flex;
    align-items: center;
    gap: 3cqw;
    min-height: min(18cqw, 14cqh);
    padding: 1.4cqw 4cqw 3cqw 3cqw;
    background: var(--tone);
    color: #fff;
    font-size: clamp(10px, 7.2cqw, 20px);
    font-weight: 600;
    line-height: 1.1;
  }
  .band p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .seat {
    font-size: 1.25em;
  }
  .seat small {
    display: block;
    font-size: max(10px, 0.62em);
  }
  .band > :global(svg) {
    flex: none;
  }
  .price {
    display: flex;
    font-size: clamp(13px, min(13cqw, 10cqh), 40px);
  }
  .name {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-height: 0;
    text-align: center;
  }
  h2 {
    padding: 1cqw 3cqw;
    /* A long word shrinks to fit rather than break, and a long title to fit its lines. */
    font-size: max(11px, min(20cqw, 87cqw / var(--widest-word), min(76cqw, 62cqh) / sqrt(var(--letters))));
    line-height: 1.06;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }
  .picture h2 {
    font-size: max(11px, min(11cqw, 87cqw / var(--widest-word)));
  }
  .box {
    display: grid;
    place-content: center;
    min-height: 22cqh;
    padding: 2cqw;
    border-top: max(3px, 2cqw) solid oklch(0.62 0.14 var(--box-hue));
    background: light-dark(oklch(0.91 0.055 var(--box-hue)), oklch(0.34 0.06 var(--box-hue)));
    font-size: clamp(11px, min(10cqw, 7.5cqh, 48cqw / sqrt(var(--letters))), 28px);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
    text-wrap: balance;
  }
  small {
    font-size: max(10px, 0.72em);
    font-weight: 400;
  }
  @container (width < 130px) {
    .band > :global(svg) {
      display: none;
    }
  }
</style>
