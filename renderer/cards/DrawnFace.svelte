<!-- A card without a picture. Its text gets the room if it has any, and otherwise its name does. -->
<script lang="ts">
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { shortened } from '#shared/cards/markup.ts';
  import CardText from './CardText.svelte';
  import { emblemOf } from './emblems.ts';

  interface Props {
    game: CardGame;
    card: Card;
    side: 'front' | 'back';
    /** For a tile, which has no room for long words. */
    small: boolean;
    showsText: boolean;
  }

  /** More than this does not fit on a face. */
  const LONGEST_TEXT = { whole: 700, small: 200 };

  const { game, card, side, small, showsText }: Props = $props();
  const face = $derived(game.face(card));
  const isBack = $derived(side === 'back');
  const title = $derived(ofThisSide(face.title));
  const text = $derived(
    showsText
      ? shortened(game.cell(card, isBack ? 'backText' : 'text'), LONGEST_TEXT[small ? 'small' : 'whole'])
      : '',
  );
  const longestWord = $derived(
    Math.max(
      ...title
        .slice(0, 200)
        .split(/[\s-]/)
        .map((word) => word.length),
    ),
  );
  const Emblem = $derived(emblemOf(game.cell(card, 'type')));

  /** A card with two faces may state both, as `Front // Back`. */
  function ofThisSide(both: string): string {
    return game.cell(card, 'backText') ? (both.split(' // ')[Number(isBack)] ?? both) : both;
  }
</script>

<div class="card" data-tone={game.tone(card)}>
  <div class={['face', { written: text }]}>
    <div class="head">
      {#if face.cost && !isBack}
        <b class="cost" role="img" aria-label="{face.cost.label} {face.cost.value}">{face.cost.value}</b>
      {/if}
      {#if !text}<span class="emblem"><Emblem size="100%" strokeWidth={1.5} /></span>{/if}
      <div class="name" style:--longest-word={longestWord}>
        <h2>{title}</h2>
        {#if card.subtitle}<p>{card.subtitle}</p>{/if}
      </div>
    </div>
    {#if face.band}<p class="band one-line">
        {face.band}{small || !face.detail ? '' : ` · ${face.detail}`}
      </p>{/if}
    {#if text}
      <p class="text"><CardText {text} /></p>
    {:else if face.traits && !(small && face.stats.length > 0)}
      <p class="traits">{ofThisSide(face.traits)}</p>
    {/if}
    {#if face.stats.length > 0 && !isBack}
      <dl>
        {#each face.stats as [label, value], at (at)}
          <div>
            <dt class="one-line">{small && label.length > 4 ? label.slice(0, 3) : label}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </div>
</div>

<style>
  .card {
    container-type: size;
    height: 100%;
  }
  .face {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(3px, 2.2cqw) solid var(--tone);
    border-radius: 6cqw;
    background: var(--surface);
  }
  .head {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
    min-height: 0;
    padding: 3cqw;
    background: var(--tone-wash);
  }
  .cost {
    min-width: 1.7em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--tone);
    color: #fff;
    font: 700 clamp(13px, 10cqw, 30px) / 1.7 var(--serif);
    text-align: center;
  }
  .emblem {
    grid-column: 2;
    justify-self: end;
    width: 15cqw;
    height: 15cqw;
    color: var(--tone-ink);
  }
  .name {
    grid-column: 1 / -1;
    align-self: center;
    text-align: center;
  }
  h2 {
    /* A long word shrinks to fit rather than break. */
    font-size: max(11px, min(13cqw, 140cqw / var(--longest-word)));
    line-height: 1.08;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .name p {
    margin-top: 1cqw;
    font: max(11px, 6.4cqw) / 1.15 var(--serif);
  }
  .written .head {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3cqw;
  }
  .written .name {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  .written h2 {
    font-size: max(11px, min(8cqw, 110cqw / var(--longest-word)));
    text-wrap: wrap;
  }
  .written .name p {
    font-size: max(10px, 5.2cqw);
  }
  .band {
    flex: none;
    padding: 1.6cqw 2cqw;
    background: var(--tone);
    color: #fff;
    font-size: clamp(10px, 5.4cqw, 16px);
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }
  .text {
    position: relative;
    flex: 1;
    contain: strict;
    min-height: 0;
    padding: 3cqw 4cqw 0;
    overflow: hidden;
    font-size: max(10px, 5cqw);
    line-height: 1.28;
    overflow-wrap: anywhere;
    /* At this size kerning is hardly seen, and a grid is laid out sooner without it. */
    font-kerning: none;
    font-variant-ligatures: none;
  }
  .text::after {
    position: absolute;
    inset: auto 0 0;
    height: 1.2em;
    background: linear-gradient(transparent, var(--surface));
    content: '';
  }
  .traits {
    max-height: 34cqw;
    padding: 3cqw;
    overflow: hidden;
    font-size: max(11px, 5cqw);
    font-weight: 550;
    line-height: 1.25;
    text-align: center;
  }
  dl {
    display: flex;
    justify-content: space-evenly;
    gap: 2cqw;
    padding: 2cqw;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    min-width: 0;
  }
  dt {
    color: var(--ink-soft);
    font-size: max(10px, 4.2cqw);
    line-height: 1.1;
  }
  dd {
    color: var(--tone-ink);
    font: 700 9cqw / 1.1 var(--serif);
  }
</style>
