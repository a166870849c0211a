<!-- A number, by steps or typed. A phone's numeric keyboard has no signs, so those for sums are keys of ours. -->
<script lang="ts">
  import { PHONE_LIMITS } from '#shared/calls/phone-page.ts';
  import { parseAmount } from '#shared/score/answers.ts';
  import { tidy } from '#shared/score/calculate.ts';
  import { withinBounds } from '#shared/score/evaluate.ts';
  import { type DecimalMark, toLocalAnswer, toStoredAnswer } from '#shared/score/local-numbers.ts';
  import type { Bounds } from '#shared/score/module.ts';
  import { formatPoints } from '../../library/players/points.ts';

  interface Props {
    title: string;
    text: string;
    bounds: Bounds;
    decimalMark: DecimalMark;
    hasSigns: boolean;
    onfocus: () => void;
    onanswer: (answer: string | null) => void;
  }

  const SIGNS = [
    { sign: '+', shown: '+', name: 'Plus' },
    { sign: '-', shown: '−', name: 'Minus' },
    { sign: '×', shown: '×', name: 'Times' },
  ];

  const { title, text, bounds, decimalMark, hasSigns, onfocus, onanswer }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  /** What was typed stays as it is, for as long as it means the answer. */
  let typed = $state('');
  const shown = $derived(
    toStoredAnswer(typed, decimalMark) === text ? typed : toLocalAnswer(text, decimalMark),
  );
  const amount = $derived(parseAmount(text));
  const counted = $derived(withinBounds(amount ?? 0, bounds));
  const fault = $derived.by(() => {
    if (amount === null) return 'Not a number.';
    return amount === counted || text === '' ? '' : `At ${amount > counted ? 'most' : 'least'} ${counted}.`;
  });

  function type(now: string): void {
    typed = now.slice(0, PHONE_LIMITS.answerLength);
    onanswer(toStoredAnswer(typed, decimalMark) || null);
  }

  function addSign(sign: string): void {
    input.focus();
    const end = shown.length;
    input.setRangeText(sign, input.selectionStart ?? end, input.selectionEnd ?? end, 'end');
    type(input.value);
  }
</script>

{#snippet stepper(by: number, face: string, name: string)}
  <button
    class="key step"
    aria-label="{name} {title}"
    onclick={() => onanswer(String(withinBounds(tidy(counted + by), bounds)))}
  >
    {face}
  </button>
{/snippet}

<div class="line">
  {@render stepper(-1, '−1', '1 less:')}
  <input
    bind:this={input}
    class={['field', { isLong: shown.length > 7 }]}
    aria-label={title}
    aria-invalid={fault !== ''}
    aria-describedby={fault ? id : undefined}
    inputmode="decimal"
    enterkeyhint="next"
    autocomplete="off"
    placeholder="0"
    maxlength={PHONE_LIMITS.answerLength}
    {onfocus}
    bind:value={() => shown, type}
  />
  {@render stepper(1, '+1', '1 more:')}
</div>
{#if hasSigns}
  <div
    class="signs"
    role="group"
    aria-label="Signs for a sum"
    {@attach (signs) => signs.scrollIntoView({ block: 'nearest' })}
  >
    {#each SIGNS as { sign, shown: face, name } (sign)}
      <!-- The field keeps the focus, and so the keyboard stays up. -->
      <button
        class="key"
        aria-label={name}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => addSign(sign)}
      >
        {face}
      </button>
    {/each}
    <span class="soft figures one-line">{amount === null ? '' : `= ${formatPoints(amount)}`}</span>
  </div>
{/if}
{#if fault}<p {id}>{fault}</p>{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: 68px minmax(0, 1fr) 68px;
    gap: 6px;
  }
  .step {
    padding: 0;
    border-color: transparent;
    background: var(--tone-wash);
    color: var(--tone-ink);
    font-size: 1.25rem;
  }
  input {
    /* Room for the signs, when the browser scrolls it above the keyboard. */
    scroll-margin-bottom: 56px;
    font: 600 1.5rem var(--serif);
    text-align: center;
  }
  input:placeholder-shown {
    border-style: dashed;
    font-weight: 400;
  }
  .isLong {
    font-size: 1rem;
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  .signs {
    --control: 44px;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: center;
    gap: 6px;
    text-align: center;
  }
  .signs button {
    background: var(--ground);
    font-size: 1.375rem;
  }
  .signs span {
    font-size: 1rem;
  }
  p {
    color: var(--danger);
    font-size: var(--text-s);
    text-align: center;
  }
</style>
