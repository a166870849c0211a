<script lang="ts">
  import { type Answer, parseAmount } from '#shared/score/answers.ts';
  import { withinBounds } from '#shared/score/evaluate.ts';
  import { toLocalAnswer, toStoredAnswer } from '#shared/score/local-numbers.ts';
  import type { Control } from '#shared/score/module.ts';
  import { asFill } from '../colour.ts';
  import { formatPoints } from '../wording.ts';
  import { locale } from './decimal-mark.svelte.ts';
  import SegmentField from './SegmentField.svelte';

  interface Props {
    control: Exclude<Control, { type: 'label' }>;
    label: string;
    answer: Answer | undefined;
    /** Undefined if the row awards none. */
    points: number | undefined;
    isNarrow: boolean;
    onanswer: (answer: Answer | null) => void;
  }

  const { control, label, answer, points, isNarrow, onanswer }: Props = $props();
  const text = $derived(typeof answer === 'string' ? answer : '');
  const fault = $derived.by(() => {
    if ('values' in control || text === '') return undefined;
    const amount = parseAmount(text);
    const counted = withinBounds(amount ?? 0, control);
    if (amount === null) return 'Not a number.';
    return amount === counted ? undefined : `At ${amount > counted ? 'most' : 'least'} ${counted}.`;
  });
  const faultId = $props.id();
  /** What was typed stays as it is, for as long as it means the answer. */
  let typed = $state('');
  const shown = $derived(
    toStoredAnswer(typed, locale.decimalMark) === text ? typed : toLocalAnswer(text, locale.decimalMark),
  );

  function type(now: string): void {
    typed = now;
    onanswer(toStoredAnswer(now, locale.decimalMark) || null);
  }
</script>

<div class={['cell', { fixed: !fault }]} style:--fill={asFill(control.tint) ?? 'var(--tone)'}>
  {#if 'values' in control}
    <SegmentField
      {label}
      values={control.values}
      chosen={typeof answer === 'number' ? answer : undefined}
      {isNarrow}
      onchange={onanswer}
    />
  {:else}
    <input
      class="field figures"
      style:border-color={fault ? undefined : asFill(control.tint)}
      aria-label={label}
      aria-invalid={fault !== undefined}
      aria-describedby={fault && faultId}
      placeholder="0"
      spellcheck="false"
      data-acts
      bind:value={() => shown, type}
    />
  {/if}
  <span class={['points figures', { untouched: answer === undefined }]}>
    {points === undefined ? '' : formatPoints(points)}
  </span>
  {#if fault}<p id={faultId}>{fault}</p>{/if}
</div>

<style>
  .cell {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(26px, auto);
    align-items: center;
    column-gap: var(--space-half);
  }
  /* So that typing lays out this cell and not the sheet. */
  .fixed {
    height: var(--control);
    contain: size layout;
  }
  input {
    padding: 0 var(--space-half);
    text-align: center;
  }
  input:placeholder-shown {
    border-style: dashed;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  .points {
    color: var(--tone-ink);
    font-weight: 650;
    text-align: center;
  }
  .untouched {
    color: var(--ink-soft);
    font-weight: 400;
  }
  p {
    grid-column: 1 / -1;
    color: var(--danger);
    font-size: var(--text-xs);
  }
</style>
