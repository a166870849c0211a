<script lang="ts">
  import { chanceOfAtLeast, formatChance, type Odds } from '#shared/campaign/dice/odds.ts';
  import { describeRange } from '#shared/campaign/dice/range.ts';
  import { sum } from '#shared/core/numbers.ts';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    odds: Odds;
  }

  const MOST_BARS = 120;
  const MOST_LABELS = 21;

  const { odds }: Props = $props();
  const { min, max, mean, step } = $derived(odds);
  let target = $derived(odds.first + Math.ceil((mean - odds.first) / step - 1e-9) * step);

  /** An endless tail is drawn for as long as it can be seen. */
  const { first, chances } = $derived.by(() => {
    const least = odds.chances.reduce((most, chance) => Math.max(most, chance)) / 500;
    const from = min === -Infinity ? odds.chances.findIndex((chance) => chance > least) : 0;
    const to = max === Infinity ? odds.chances.findLastIndex((chance) => chance > least) + 1 : undefined;
    return { first: odds.first + from * step, chances: odds.chances.subarray(from, to) };
  });
  const last = $derived(first + (chances.length - 1) * step);

  /** Neighbouring totals share a bar where there are too many. A last bar with fewer is not made to look lower. */
  const bars = $derived.by(() => {
    const size = Math.ceil(chances.length / MOST_BARS);
    return Array.from({ length: Math.ceil(chances.length / size) }, (_, index) => {
      const part = chances.subarray(index * size, (index + 1) * size);
      const from = first + index * size * step;
      const totals = part.length > 1 ? `${from} to ${from + (part.length - 1) * step}` : from;
      return {
        from,
        height: sum(part) / part.length,
        title: `${totals}: ${formatChance(sum(part), min === max || (sum(part) === 0 && from > first && chances.at(-1) !== 0))}`,
      };
    });
  });
  const tallest = $derived(Math.max(...bars.map(({ height }) => height)));
  const labelsAll = $derived(bars.length <= MOST_LABELS && Math.max(-first, last) < 1000);
</script>

<div class="across">
  <span>Chance of at least</span>
  <Stepper
    label="At least"
    value={target}
    min={-Number.MAX_SAFE_INTEGER}
    max={Number.MAX_SAFE_INTEGER}
    onchange={(value) => (target = value)}
  />
  <span class="answer chance" role="status">
    {formatChance(chanceOfAtLeast(odds, target), target <= min || target > max)}
  </span>
  <span class="soft figures">{Number(mean.toFixed(2))} on average, {describeRange(odds)}</span>
</div>
<div class={['chart', { labelsAll }]} role="img" aria-label="The chance of each total {describeRange(odds)}">
  {#each bars as { from, height, title } (from)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the number above does the same) -->
    <div {title} onclick={() => (target = from)}>
      <span class={['bar', { reached: from >= target }]} style:height="{(height / tallest) * 100}%"></span>
      {#if labelsAll || from === first || from === bars.at(-1)?.from}<span class="label figures">
          {labelsAll || from === first ? from : last}
        </span>{/if}
    </div>
  {/each}
</div>

<style>
  .chance {
    flex: 1 0 auto;
  }
  .chart {
    display: flex;
    gap: 1px;
    height: clamp(120px, 26vh, 320px);
    margin-bottom: 20px;
    border-bottom: 1px solid var(--line-strong);
  }
  .labelsAll {
    gap: var(--space-half);
  }
  .chart > div {
    position: relative;
    display: flex;
    flex: 1;
    align-items: end;
    min-width: 0;
    cursor: pointer;
  }
  .chart > div:hover {
    background: var(--hover);
  }
  .bar {
    flex: 1;
    border-radius: 3px 3px 0 0;
    background: var(--line-strong);
    opacity: 0.5;
  }
  .reached {
    background: var(--accent);
    opacity: 1;
  }
  .label {
    position: absolute;
    top: calc(100% + 4px);
    min-width: 100%;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
  .chart > div:last-child .label {
    right: 0;
  }
</style>
