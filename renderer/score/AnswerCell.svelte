<script lang="ts">
  import { type Answer, parseAmount } from '#shared/score/answers.ts';
  import type { Control } from '#shared/score/module.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { asFill } from './colour.ts';
  import { formatPoints } from './wording.ts';

  interface Props {
    control: Control;
    label: string;
    answer: Answer | undefined;
    /** Undefined if the control awards none itself. */
    points: number | undefined;
    onanswer: (answer: Answer | null) => void;
  }

  const { control, label, answer, points, onanswer }: Props = $props();
  const text = $derived(typeof answer === 'string' ? answer : '');
  const isInvalid = $derived(parseAmount(text) === null);
  const errorId = $props.id();
</script>

<div class="cell" style:--fill={asFill(control.tint) ?? 'var(--tone)'}>
  {#if 'values' in control}
    <Segmented
      {label}
      value={typeof answer === 'number' ? answer : undefined}
      assumed={0}
      options={control.values.map((name, value) => ({ value, label: name }))}
      onchange={onanswer}
    />
  {:else}
    <input
      class="field figures"
      style:border-color={isInvalid ? undefined : asFill(control.tint)}
      aria-label={label}
      aria-invalid={isInvalid}
      aria-describedby={isInvalid ? errorId : undefined}
      placeholder="0"
      bind:value={() => text, (typed) => onanswer(typed || null)}
    />
  {/if}
  <span class={['points figures', { untouched: answer === undefined }]}>
    {points === undefined ? '' : formatPoints(points)}
  </span>
  {#if isInvalid}<p id={errorId}>Not a number, so it counts as 0.</p>{/if}
</div>

<style>
  .cell {
    --on-fill: #fff;
    --segment-padding: 2px;
    --wrap: wrap;

    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(24px, auto);
    align-items: center;
    column-gap: var(--space-half);
  }
  input {
    text-align: center;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  .points {
    font-size: var(--text-s);
    font-weight: 600;
    text-align: right;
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
