<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { SvelteSet } from 'svelte/reactivity';
  import { Virtualizer } from 'virtua/svelte';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { type DeckColumn, type DeckRowData, headingsOf, type DeckOrder } from './rows.ts';
  import DeckRow from './DeckRow.svelte';

  interface Props {
    game: CardGame;
    rows: DeckRowData[];
    ticked: SvelteSet<string>;
    order: DeckOrder;
  }

  const HEAD_HEIGHT = 36;

  let { game, rows, ticked, order = $bindable() }: Props = $props();
  const headings = $derived(headingsOf(game));
  const hasLead = $derived(headings.some(([column]) => column === 'lead'));

  /** Up, then down, then back to the latest first. */
  function sortBy(column: DeckColumn): void {
    if (order?.column !== column) order = { column, descending: false };
    else order = order.descending ? null : { column, descending: true };
  }

  function tick(ids: readonly string[], on: boolean): void {
    for (const id of ids) {
      if (on) ticked.add(id);
      else ticked.delete(id);
    }
  }
</script>

<div class="table" role="table" aria-label="Decks" aria-rowcount={rows.length + 1}>
  <div class="head" role="row" aria-rowindex={1} style:height="{HEAD_HEIGHT}px">
    <div role="cell">
      <input
        type="checkbox"
        aria-label="Select all"
        bind:checked={
          () => rows.every(({ id }) => ticked.has(id)),
          (on) =>
            tick(
              rows.map(({ id }) => id),
              on,
            )
        }
      />
    </div>
    {#each headings as [column, heading] (column)}
      {const direction = $derived(
        order?.column === column ? (order.descending ? 'descending' : 'ascending') : undefined,
      )}
      <div role="columnheader" class={column} aria-sort={direction}>
        <button type="button" class="eyebrow" onclick={() => sortBy(column)}>
          {heading}
          {#if direction === 'ascending'}<ArrowUp size={12} />{:else if direction}<ArrowDown size={12} />{/if}
        </button>
      </div>
    {/each}
  </div>
  <Virtualizer data={rows} getKey={({ id }) => id} itemSize={52} startMargin={HEAD_HEIGHT}>
    {#snippet children(row, index)}
      <DeckRow
        {row}
        {hasLead}
        place={index + 2}
        ticked={ticked.has(row.id)}
        ontick={(on) => tick([row.id], on)}
      />
    {/snippet}
  </Virtualizer>
</div>

<style>
  .table {
    --columns: 16px minmax(0, 5fr) minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3.5fr) 80px 68px;

    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .table :global([role='row']) {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 12px;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .table :global(input) {
    display: block;
    width: 16px;
    height: 16px;
    accent-color: var(--accent);
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
  }
  button {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 28px;
    white-space: nowrap;
  }
  [aria-sort] button {
    color: var(--accent);
  }
  .problems,
  .missing {
    justify-self: end;
  }
</style>
