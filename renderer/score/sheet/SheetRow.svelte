<script lang="ts">
  import { sum } from '#shared/core/numbers.ts';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import type { Row } from '#shared/score/rows.ts';
  import { asInk } from '../colour.ts';
  import { reuseUnchanged } from '../reuse-unchanged.ts';
  import { formatPoints } from '../wording.ts';
  import AnswerCell from './AnswerCell.svelte';
  import { type Cell, cellOf, type Column } from './column.ts';
  import { watchSight } from './in-sight.ts';

  interface Props {
    row: Row;
    columns: readonly Column[];
    /** In pixels. */
    columnWidth: number;
    canRename: boolean;
    /** Whether it needs its cells even while it is out of sight. Undefined if every row has them. */
    isKept: boolean | undefined;
    onedit: (edit: SheetEdit) => void;
    onfocusin: () => void;
  }

  /** What a cell needs beside its segments: its padding, their border and its points. */
  const AROUND_SEGMENTS = 52;

  const { row, columns, columnWidth, canRename, isKept, onedit, onfocusin }: Props = $props();
  const isLong = $derived(isKept !== undefined);
  let isInSight = $state(false);
  const hasCells = $derived(isKept !== false || isInSight);
  const reuseCells = reuseUnchanged<Cell[]>();
  /** The same array for as long as nothing in this row changes. */
  const cells = $derived(reuseCells(hasCells ? columns.map((column) => cellOf(row, column)) : []));
  const labels = $derived(row.control && 'values' in row.control ? row.control.values : []);
  const isNarrow = $derived(
    AROUND_SEGMENTS + sum(labels.map(({ length }) => Math.max(24, 6 + 7.5 * length))) > columnWidth,
  );
</script>

{#if row.control?.type === 'label'}
  <tr class="heading">
    <td colspan={columns.length + 1}>
      {#if row.title}<h2 style:color={asInk(row.control.color)}>{row.title}</h2>{/if}
    </td>
  </tr>
{:else}
  <tr class={{ worked: !row.control }} {onfocusin} {@attach isLong && watchSight((is) => (isInSight = is))}>
    <th scope="row" style:color={asInk(row.control?.color)}>
      {#if canRename && row.control}
        {const index = $derived(row.index)}
        <input
          aria-label="Title of row {index + 1}"
          data-acts
          bind:value={() => row.title, (title) => onedit({ kind: 'name-row', control: index, title })}
        />
      {:else}
        {row.title || 'Untitled'}
      {/if}
    </th>
    {#each cells as { seat, name, tone, answer, points }, position (seat)}
      {#if row.control}
        {const index = $derived(row.index)}
        <td data-tone={tone} data-column={position}>
          <AnswerCell
            control={row.control}
            label="{row.title}, {name}"
            {answer}
            {points}
            {isNarrow}
            onanswer={(given) => onedit({ kind: 'answer', seat, control: index, answer: given })}
          />
        </td>
      {:else}
        <td class="figures" data-tone={tone}>
          <span>{formatPoints(points ?? 0)}</span>
        </td>
      {/if}
    {/each}
  </tr>
{/if}

<style>
  tr {
    display: grid;
    grid-template-columns: var(--columns);
    content-visibility: auto;
    contain-intrinsic-block-size: auto 38px;
  }
  tr:not(.heading, .worked) {
    min-height: 38px;
  }
  th,
  td {
    align-content: center;
    padding: 3px var(--space-1);
    background: var(--surface);
  }
  th {
    position: sticky;
    left: 0;
    z-index: 1;
    padding-left: var(--space-2);
    font-weight: 500;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: left;
  }
  tr:focus-within > *,
  .worked > * {
    background: var(--ground);
  }
  input {
    width: 100%;
    height: 28px;
    padding: 0;
    border: 0;
    border-bottom: 1px dashed var(--line-strong);
    background: none;
  }
  .heading td {
    grid-column: 1 / -1;
    padding: 12px 0 var(--space-half);
  }
  h2 {
    position: sticky;
    left: 0;
    width: fit-content;
    padding-left: var(--space-2);
    font-size: 1rem;
  }
  .worked th {
    font-size: var(--text-s);
  }
  .worked td {
    color: var(--tone-ink);
    font-weight: 650;
    text-align: right;
  }
  span {
    display: inline-block;
    min-width: 26px;
    text-align: center;
  }
</style>
