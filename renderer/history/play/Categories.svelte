<!-- The points by category, of a finished sheet or an imported one. -->
<script lang="ts">
  import { seatName, seatsByResult } from '#shared/history/result.ts';
  import type { Play } from '#shared/library/play.ts';
  import { toneOf } from '../../library/players/colours.ts';
  import { formatPoints } from '../../library/players/points.ts';
  import Panel from '../../ui/Panel.svelte';

  interface Props {
    play: Play;
  }

  const { play }: Props = $props();
  const seats = $derived(seatsByResult(play));
  const rows = $derived.by(() => {
    const sheets = seats.map(({ categories }) => Map.groupBy(categories, ([title]) => title));
    return [...new Set(sheets.flatMap((sheet) => [...sheet.keys()]))]
      .map((title) => ({
        title,
        points: sheets.map((sheet) => sheet.get(title)?.reduce((all, [, points]) => all + points, 0) ?? 0),
      }))
      .filter(({ points }) => points.some(Boolean));
  });
</script>

{#if rows.length > 0}
  <Panel title="Points by category">
    <table class="figures">
      <thead>
        <tr>
          <th scope="col"><span class="for-screen-readers">Category</span></th>
          {#each seats as seat, index (index)}
            <th scope="col" class="one-line" data-tone={toneOf(seat)}>{seatName(seat)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { title, points } (title)}
          <tr>
            <th scope="row">{title || 'Untitled'}</th>
            {#each points as amount, index (index)}<td>{formatPoints(amount)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
{/if}

<style>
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
