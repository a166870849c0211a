<!-- A panel of labelled bars, each of which opens its plays. It is left out if it has none. -->
<script lang="ts">
  import Cover from '../../library/games/Cover.svelte';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import type { Bar } from './figure.ts';

  interface Props {
    title: string;
    bars: readonly Bar[];
    /** The value of a full bar. */
    full?: number;
    /** How many are shown at first. */
    first?: number;
  }

  const AT_A_TIME = 50;

  const { title, bars, full, first = 8 }: Props = $props();
  let more = $state(0);
  const shown = $derived(bars.slice(0, first + more));
  const longest = $derived(full ?? Math.max(...shown.map(({ value }) => Math.abs(value))));
</script>

{#if bars.length > 0}
  <Panel {title}>
    <ul aria-label={title}>
      {#each shown as bar, index (index)}
        <li data-tone={bar.tone}>
          <button type="button" title={bar.title ?? bar.label} onclick={bar.open}>
            <span class="name">
              {#if bar.box}<Cover small game={bar.box} />{/if}
              <span class="one-line">{bar.label}</span>
            </span>
            <span class="track">
              <span
                class={['bar', { negative: bar.value < 0 }]}
                style:--share={Math.abs(bar.value) / (longest || 1)}
              ></span>
              {#if bar.extra}<span class="bar extra" style:--share={bar.extra / (longest || 1)}></span>{/if}
            </span>
            <b class="figures">{bar.text}</b>
            <span class="soft figures">{bar.note}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if bars.length > shown.length}
      <Button kind="quiet" onclick={() => (more += AT_A_TIME)}>
        Show more ({bars.length - shown.length} left)
      </Button>
    {/if}
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(48%) minmax(24px, 1fr) auto auto;
    column-gap: var(--space-1);
    margin: 0 -6px;
    font-size: var(--text-s);
  }
  li,
  button {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  button {
    min-height: 26px;
    padding: 0 6px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
  .name {
    --cover: 20px;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
  .track {
    display: flex;
    height: 10px;
    border-radius: 5px;
    background: var(--hover);
  }
  .bar {
    --fill: var(--accent);

    flex: 0 0 calc(var(--share) * 100%);
    border-radius: inherit;
    background: var(--fill);
  }
  [data-tone] .bar {
    --fill: light-dark(oklch(0.58 var(--chroma) var(--hue)), oklch(0.74 var(--chroma) var(--hue)));
  }
  .extra {
    opacity: 0.35;
  }
  .negative {
    outline: 1px solid var(--fill);
    outline-offset: -1px;
    background: none;
  }
  b,
  .soft {
    font-weight: 600;
    text-align: right;
    white-space: nowrap;
  }
  .soft {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
