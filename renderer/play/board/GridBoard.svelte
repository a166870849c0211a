<script lang="ts">
  import type { Board } from '#shared/play/board/automatic.ts';
  import Piece from '../Piece.svelte';

  interface Props {
    board: Board;
    pieces: readonly string[];
    /** The ids of the squares that carry each mark. */
    marks: Record<'legal' | 'selected' | 'target' | 'last', ReadonlySet<string>>;
    onpick: (square: string) => void;
  }

  const { board, pieces, marks, onpick }: Props = $props();
</script>

<div class="room">
  <div
    class="board"
    role="group"
    aria-label="Board {board.name}"
    style:--columns={board.columns.length}
    style:--rows={board.rows.length}
  >
    {#each board.rows as { name, squares }, row (name)}
      <span class="label" aria-hidden="true">{name}</span>
      {#each squares as { id, pieces: here }, column (id)}
        {const [legal, target] = $derived([marks.legal.has(id), marks.target.has(id)])}
        <button
          type="button"
          class={{
            dark: (row + column) % 2 === 1,
            legal,
            target,
            selected: marks.selected.has(id),
            last: marks.last.has(id),
          }}
          style:--count={Math.ceil(Math.sqrt(here.length))}
          aria-label="Square {id}{here.length > 0 ? `: ${here.join(', ')}` : ''}"
          tabindex={legal || target ? 0 : -1}
          onclick={() => onpick(id)}
        >
          {#each here as piece, i (i)}<Piece name={piece} index={pieces.indexOf(piece)} />{/each}
        </button>
      {/each}
    {/each}
    <span></span>
    {#each board.columns as column (column)}<span class="label" aria-hidden="true">{column}</span>{/each}
    {#if board.name}<span class="name label" aria-hidden="true">{board.name}</span>{/if}
  </div>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .board {
    --edge: 22px;
    --square: min(
      120px,
      (100cqw - 2 * var(--edge)) / var(--columns),
      (100cqh - 2 * var(--edge)) / var(--rows)
    );

    position: relative;
    display: grid;
    grid-template: repeat(var(--rows), var(--square)) var(--edge) / var(--edge) repeat(
        var(--columns),
        var(--square)
      );
    padding: var(--edge) var(--edge) 0 0;
    border-radius: var(--radius-l);
    background: #4d3522;
    box-shadow: var(--shadow);
  }
  .label {
    place-self: center;
    color: #f0e2c4;
    font-size: min(var(--text-xs), var(--square) * 0.55);
    line-height: 1;
  }
  .name {
    position: absolute;
    top: 5px;
    font-weight: 600;
  }
  button {
    --piece: calc(var(--square) * 0.78 / max(var(--count), 1));

    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    outline-offset: -3px;
    background: #f1e3c3;
    cursor: default;
  }
  .dark {
    background: #e0cba0;
  }
  .last {
    box-shadow: inset 0 0 0 120px rgb(227 170 50 / 35%);
  }
  .legal,
  .target {
    cursor: pointer;
  }
  .legal:not(:has(:global(span)))::after,
  .target::after {
    position: absolute;
    inset: 41%;
    border-radius: 50%;
    background: rgb(77 53 34 / 30%);
    content: '';
  }
  .target::after {
    inset: 36%;
    background: #1d7a45;
    box-shadow: 0 0 0 2px #fff;
  }
  .legal:hover,
  .selected,
  button:focus-visible {
    outline: 3px solid #9d3b1a;
  }
</style>
