<!-- Bars along a scale, such as months or scores. -->
<script lang="ts">
  import Panel from '../../ui/Panel.svelte';
  import type { Bar } from './figure.ts';

  interface Props {
    title: string;
    bars: readonly Bar[];
  }

  const { title, bars }: Props = $props();
  const hasNotes = $derived(bars.some(({ note }) => note));
  const tallest = $derived(Math.max(1, ...bars.map(({ value }) => value)));
</script>

<Panel {title}>
  <ul aria-label={title}>
    {#each bars as bar, index (index)}
      {const name = $derived(`${bar.title ?? bar.label}: ${bar.text}`)}
      <li>
        <button type="button" title={name} disabled={bar.value === 0} onclick={bar.open}>
          <span class="for-screen-readers">{name}</span>
          <b class="figures" aria-hidden="true">{bar.value || ''}</b>
          <span class="bar" style:--share={bar.value / tallest}></span>
          <span class="label" aria-hidden="true">{bar.label}</span>
          {#if hasNotes}<span class="label note" aria-hidden="true">{bar.note}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 2px;
    font-size: 0.6875rem;
  }
  li {
    flex: 0 1 72px;
    min-width: 0;
    container-type: inline-size;
  }
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    width: 100%;
    height: 164px;
    border-radius: var(--radius);
    white-space: nowrap;
  }
  button:hover:enabled {
    background: var(--hover);
  }
  .bar {
    width: 84%;
    height: calc(2px + var(--share) * 108px);
    margin-bottom: var(--space-half);
    border-radius: 4px 4px 0 0;
    background: var(--accent);
  }
  :disabled .bar {
    background: var(--line);
  }
  b {
    font-weight: 600;
  }
  .label {
    height: 1lh;
    color: var(--ink-soft);
  }
  .note {
    font-weight: 600;
  }
  @container (width < 24px) {
    b,
    li:nth-child(even) .label:not(.note) {
      visibility: hidden;
    }
  }
</style>
