<!-- The lines that made one player's total. -->
<script lang="ts">
  import { explain } from '#shared/score/explain.ts';
  import { formatPlace } from '#shared/score/places.ts';
  import { nameOfPlayer, scoresOf, type Sheet } from '#shared/score/sheet.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { formatPoints } from '../wording.ts';

  interface Props {
    sheet: Sheet;
    column: number;
    onclose: () => void;
  }

  const { sheet, column, onclose }: Props = $props();
  const result = $derived(scoresOf(sheet)[column]);
  const player = $derived(sheet.players[column]);
  const workings = $derived(
    explain(
      sheet.module,
      sheet.players.map(({ answers }) => answers),
      sheet.expansions,
      column,
    ),
  );
</script>

{#if result && player}
  <Dialog title="How {nameOfPlayer(player)} got {formatPoints(result.total)}" {onclose}>
    <table class="figures">
      <tbody>
        {#each workings as { title, text, points }, index (index)}
          <tr class={{ faint: !points }}>
            <th scope="row">{title || 'Untitled'}</th>
            <td class="soft">{text.replace(/(?<!\d)-(?=\d)/g, '−')}</td>
            <td class="points">{points === null ? '' : formatPoints(points)}</td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td class="soft">
            {#if sheet.players.length > 1}{formatPlace(result.place)}{/if}{#if result.decidedBy}, by the
              tie-breaker “{result.decidedBy}”{/if}
          </td>
          <td class="points">{formatPoints(result.total)}</td>
        </tr>
      </tfoot>
    </table>
  </Dialog>
{/if}

<style>
  table {
    border-collapse: collapse;
    user-select: text;
  }
  th,
  td {
    padding: 3px var(--space-1) 3px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 500;
    overflow-wrap: break-word;
    text-align: left;
  }
  .points {
    padding-right: 0;
    font-weight: 650;
    text-align: right;
  }
  .faint > * {
    color: var(--ink-soft);
    font-weight: 400;
  }
  tfoot tr > * {
    border-top: 2px solid var(--line-strong);
    border-bottom: 0;
    font-weight: 650;
  }
</style>
