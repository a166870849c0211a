<!-- A finished game: the players in their places, and their points by category. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Snippet } from 'svelte';
  import { resultsOf } from '#shared/score/history.ts';
  import { formatPlace } from '#shared/score/places.ts';
  import { rowsOf } from '#shared/score/rows.ts';
  import { type Game, scoresOf } from '#shared/score/sheet.ts';
  import { toneOf } from '../colour.ts';
  import { columnOf, pointsIn } from '../sheet/column.ts';
  import { formatPoints } from '../wording.ts';
  import WorkingsDialog from '../WorkingsDialog.svelte';
  import Panel from '../../ui/Panel.svelte';

  interface Props {
    game: Game;
    /** Stands between the places and the categories. */
    children: Snippet;
  }

  const { game, children }: Props = $props();
  const results = $derived(resultsOf(game));
  const scores = $derived(scoresOf(game));
  const columns = $derived(game.players.map((player, index) => columnOf(player, scores[index])));
  const categories = $derived(
    rowsOf(game.module, game.expansions, columns.length)
      .map((row) => ({
        row,
        points: results.map(({ column }) => columns[column] && pointsIn(row, columns[column])),
      }))
      .filter(({ points }) => points.some(Boolean)),
  );
  let explained = $state<number>();
</script>

<ol aria-label="Result">
  {#each results as result (result.column)}
    <li data-tone={toneOf(result)}>
      <button
        class={{ winner: result.place === 1 }}
        title="Show how it adds up"
        onclick={() => (explained = result.column)}
      >
        <span class="place">
          {#if result.place === 1}<Crown size={16} />{/if}{formatPlace(result.place)}
        </span>
        <span class="name one-line">{result.name}</span>
        <span class="total one-line">{formatPoints(result.total)}</span>
        {#if result.decidedBy}<small>Tie-breaker: {result.decidedBy}</small>{/if}
      </button>
    </li>
  {/each}
</ol>

{@render children()}

{#if categories.length > 0}
  <Panel title="Points by category">
    <table class="figures">
      <thead>
        <tr>
          <th scope="col"><span class="for-screen-readers">Category</span></th>
          {#each results as result (result.column)}<th
              scope="col"
              class="one-line"
              data-tone={toneOf(result)}
            >
              {result.name}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each categories as { row, points } (row.key)}
          <tr>
            <th scope="row">{row.title || 'Untitled'}</th>
            {#each points as amount, index (index)}<td>{formatPoints(amount ?? 0)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
{/if}

{#if explained !== undefined}<WorkingsDialog
    {game}
    column={explained}
    onclose={() => (explained = undefined)}
  />{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: var(--space-1);
  }
  button {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 12px var(--space-2);
    border-radius: var(--radius-l);
    background: var(--tone-wash);
    color: var(--tone-ink);
  }
  .winner {
    background: var(--tone);
    box-shadow: var(--shadow);
    color: #fff;
  }
  .place {
    display: flex;
    align-items: center;
    gap: var(--space-half);
    font-weight: 600;
  }
  .name {
    font: 600 var(--text-l) / 1.4 var(--serif);
  }
  .total {
    font: 650 3rem / 1.1 var(--serif);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: var(--space-half);
    text-align: right;
  }
  th:first-child {
    width: 25%;
    font-weight: 500;
    overflow-wrap: anywhere;
    text-align: left;
  }
  thead th {
    color: var(--tone-ink);
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
