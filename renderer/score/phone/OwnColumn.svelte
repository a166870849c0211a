<script lang="ts">
  import { PHONE_LIMITS, type PhoneEdit } from '#shared/calls/phone-page.ts';
  import type { Answer } from '#shared/score/answers.ts';
  import type { Score } from '#shared/score/evaluate.ts';
  import type { DecimalMark } from '#shared/score/local-numbers.ts';
  import { type ControlRow, rowsOf } from '#shared/score/rows.ts';
  import type { Sheet, SheetPlayer } from '#shared/score/sheet.ts';
  import { formatPoints } from '../../library/players/points.ts';
  import { columnOf, pointsIn } from '../sheet/column.ts';
  import NumberKeys from './NumberKeys.svelte';
  import SegmentKeys from './SegmentKeys.svelte';

  interface Props {
    sheet: Sheet;
    player: SheetPlayer;
    score: Score | undefined;
    decimalMark: DecimalMark;
    onedit: (edit: PhoneEdit, words: string) => void;
  }

  const { sheet, player, score, decimalMark, onedit }: Props = $props();
  const { module, expansions, totalsHidden } = $derived(sheet);
  const count = $derived(sheet.players.length);
  /** An award by rank needs the others' answers, which a phone does not get while the totals are hidden. */
  const knowsCalcs = $derived(!totalsHidden || module.calcs.every(({ type }) => type !== 'rank'));
  const rows = $derived(rowsOf(module, expansions, count).filter(({ control }) => control ?? knowsCalcs));
  const column = $derived(columnOf(player, score));
  /** The row that has the keys for sums. They stay until another row is typed in, so that nothing moves under a tap. */
  let typedIn = $state<string>();

  function answer({ control, index, title }: ControlRow, given: Answer | null): void {
    const words = 'values' in control && typeof given === 'number' ? control.values[given] : given;
    const row = title.slice(0, PHONE_LIMITS.rowLength);
    onedit(
      { kind: 'answer', seat: player.seat, control: index, row, answer: given },
      `${title}: ${words ?? 'empty'}`,
    );
  }
</script>

{#each rows as row (row.key)}
  {const title = $derived(row.title || 'Untitled')}
  {const points = $derived(knowsCalcs || row.calc === undefined ? pointsIn(row, column) : undefined)}
  {#if row.control?.type === 'label'}
    {#if row.title}<h3 class="eyebrow">{row.title}</h3>{/if}
  {:else}
    {const given = $derived(row.control && player.answers[row.index])}
    <div class={['row', { isWorked: !row.control }]}>
      <p>
        {title}
        {#if points !== undefined}
          <b class={['figures', { isUntouched: row.control && given === undefined }]}>
            {formatPoints(points)}<span class="for-screen-readers"> points</span>
          </b>
        {/if}
      </p>
      {#if row.control && 'values' in row.control}
        <SegmentKeys
          {title}
          values={row.control.values}
          chosen={given}
          onanswer={(now) => answer(row, now)}
        />
      {:else if row.control}
        <NumberKeys
          {title}
          {decimalMark}
          bounds={row.control}
          text={typeof given === 'string' ? given : ''}
          hasSigns={typedIn === row.key}
          onfocus={() => (typedIn = row.key)}
          onanswer={(now) => answer(row, now)}
        />
      {/if}
    </div>
  {/if}
{/each}

<style>
  h3 {
    margin: var(--space-1) var(--space-half) calc(-1 * var(--space-half));
  }
  .row {
    display: grid;
    gap: var(--space-1);
    padding: 10px 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .isWorked {
    padding-block: var(--space-1);
    border-style: dashed;
    background: none;
  }
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1);
    padding: 0 var(--space-half);
    font-weight: 600;
    line-height: 1.25;
  }
  b {
    position: relative;
    flex: none;
    min-width: 2em;
    color: var(--tone-ink);
    font: 650 1.25rem / 1.2 var(--serif);
    text-align: right;
  }
  .isUntouched {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
