<!-- The drawn cards, as large as the window allows. Before the first draw they lie face down. -->
<script lang="ts" module>
  export const MOST_IN_ONE_ROW = 6;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '#shared/core/words.ts';
  import type { ShownCard } from '#shared/randomizer/setup/shown.ts';

  interface Props {
    cards: readonly ShownCard[];
    size: number;
    face: Snippet<[ShownCard]>;
  }

  const MOST_BACKS = 40;

  const { cards, size, face }: Props = $props();
  const count = $derived(cards.length || Math.min(size, MOST_BACKS));
  /** A player's cards stay in one row. */
  const perSeat = $derived(Math.max(1, cards.filter(({ seat }) => seat === 1).length));
  const columns = $derived.by(() => {
    const wanted =
      count <= (perSeat > 1 ? 4 : MOST_IN_ONE_ROW)
        ? count
        : Math.min(8, Math.ceil(count / (count <= 12 ? 2 : 3)));
    return Math.min(count, perSeat * Math.ceil(wanted / perSeat));
  });
</script>

<div class="table" style:--columns={columns} style:--rows={Math.ceil(count / columns)}>
  {#if cards.length > 0}
    <ul class="grid" aria-label="Drawn cards">
      <!-- By place, so that the focus stays on a button when its card is replaced. -->
      {#each cards as card, place (place)}
        <li>{@render face(card)}</li>
      {/each}
    </ul>
  {:else}
    <div class="grid" aria-hidden="true">
      {#each { length: count }, place (place)}<div class="back"></div>{/each}
    </div>
    <p>
      <strong>Press Draw to deal {counted(size, 'card')}.</strong> Tick the boxes you own to draw from those alone.
    </p>
  {/if}
</div>

<style>
  .table {
    --least: 160px;

    position: relative;
    display: grid;
    flex: 1;
    min-height: calc(var(--rows) * (var(--least) + 4px));
    container-type: size;
  }
  .grid {
    --gap: clamp(8px, 1.6cqw, 24px);
    --fit-across: calc((100cqw - (var(--columns) - 1) * var(--gap)) / var(--columns));
    --fit-down: calc((100cqh - (var(--rows) - 1) * var(--gap)) / var(--rows));
    --width: max(92px, min(var(--fit-across), var(--fit-down) / 1.1, 26vw));

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
    max-width: calc(var(--columns) * (var(--width) + var(--gap)));
    margin: auto;
  }
  .grid > * {
    width: calc(var(--width) - 0.1px);
    height: clamp(var(--least), var(--fit-down), max(var(--width) * 1.5, 200px));
  }
  @media (height < 700px) {
    .table {
      --least: 144px;
    }
  }
  .back {
    border: 6px solid var(--panel);
    border-radius: 10px;
    outline: 1px solid var(--line);
    background:
      repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 0 12px),
      repeating-linear-gradient(-45deg, var(--line) 0 1px, transparent 0 12px), var(--panel);
  }
  p {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 320px;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink-soft);
    text-align: center;
    translate: -50% -50%;
  }
  strong {
    display: block;
    margin-bottom: var(--space-half);
    color: var(--ink);
    font: 600 var(--text-l) var(--serif);
  }
</style>
