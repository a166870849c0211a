<!-- Labelled bars with their figures written out, so that it reads as a list without the picture. -->
<script lang="ts">
  interface Bar {
    label: string;
    value: number;
    /** Written in place of the value, such as `42%`. */
    text?: string;
    tone?: string;
  }

  interface Props {
    label: string;
    bars: readonly Bar[];
    /** Columns suit a scale, such as costs; rows suit names. */
    upright?: boolean;
    /** The value of a full bar, to put several charts on one scale. */
    max?: number;
  }

  const { label, bars, upright = false, max }: Props = $props();
  const full = $derived(max ?? Math.max(...bars.map(({ value }) => Math.abs(value))));
</script>

<ul class={{ upright }} aria-label={label}>
  {#each bars as bar, index (index)}
    <li data-tone={bar.tone}>
      <span class="label one-line">{bar.label}</span>
      <span class="track">
        <span class={['bar', { negative: bar.value < 0 }]} style:--share={Math.abs(bar.value) / (full || 1)}
        ></span>
      </span>
      <span class="value figures">{bar.text ?? bar.value}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(45%) 1fr auto;
    gap: var(--space-half) var(--space-1);
    font-size: var(--text-s);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .track {
    display: flex;
    height: 14px;
  }
  .bar {
    flex: 0 0 calc(var(--share) * 100%);
    border-radius: 3px;
    background: var(--tone-ink, var(--accent));
  }
  .negative {
    outline: 1px solid var(--tone-ink, var(--accent));
    outline-offset: -1px;
    background: none;
  }
  .value {
    font-weight: 600;
    text-align: right;
  }
  .upright {
    display: flex;
    gap: var(--space-half);
  }
  .upright li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-width: 0;
  }
  .upright .track {
    flex-direction: column-reverse;
    width: 100%;
    height: var(--chart-height, 72px);
    border-bottom: 1px solid var(--line-strong);
  }
  .upright .label {
    color: var(--ink-soft);
  }
</style>
