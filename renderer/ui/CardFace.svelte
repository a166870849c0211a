<!-- A card drawn from its facts. It fills its box, and everything on it scales with the width. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    tone: string;
    title: string;
    subtitle?: string;
    emblem: Icon;
    /** The line on the coloured band: a type, a culture. */
    band: string;
    /** In the corner, over the emblem: the cost. */
    badge?: Snippet;
    /** Below the band. */
    children?: Snippet;
  }

  const { tone, title, subtitle, emblem: Emblem, band, badge, children }: Props = $props();
  const longestWord = $derived(Math.max(...title.split(/[\s-]/).map((word) => word.length)));
</script>

<div class="card" data-tone={tone}>
  <div class="face">
    <div class="art">
      <span class="badge">{@render badge?.()}</span>
      <Emblem size="46%" strokeWidth={1.1} />
    </div>
    <div class="name" style:--longest-word={longestWord}>
      <h2>{title}</h2>
      {#if subtitle}<p>{subtitle}</p>{/if}
    </div>
    {#if band}<p class="band">{band}</p>{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .card {
    container-type: inline-size;
    height: 100%;
  }
  .face {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(3px, 2.2cqw) solid var(--tone);
    border-radius: 6cqw;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .art {
    position: relative;
    flex: 1;
    min-height: 24cqw;
    /* `in srgb` is for the first paint's sake: these colours would otherwise be blended in Oklab. */
    background:
      radial-gradient(closest-side in srgb, var(--tone-wash) 55%, transparent),
      repeating-conic-gradient(
        in srgb,
        color-mix(in oklab, var(--tone) 11%, transparent) 0 6deg,
        transparent 0 12deg
      ),
      var(--tone-wash);
    color: var(--tone-ink);
  }
  .art > :global(svg) {
    position: absolute;
    inset: 0;
    height: 62%;
    margin: auto;
  }
  .badge {
    position: absolute;
    top: 3cqw;
    left: 3cqw;
    z-index: 1;
    font-size: clamp(13px, 10.5cqw, 34px);
    line-height: 0;
  }
  .name {
    display: grid;
    place-content: center;
    min-height: 27cqw;
    padding: 2cqw 3cqw;
    border-top: 1px solid var(--tone);
    text-align: center;
  }
  h2 {
    /* A long German compound shrinks to fit rather than break. */
    font-size: max(11px, min(var(--title-size, 11.5cqw), 150cqw / var(--longest-word)));
    line-height: 1.08;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .name p {
    margin-top: 1cqw;
    color: var(--ink-soft);
    font: max(12px, 5.4cqw) / 1.2 var(--serif);
  }
  .band {
    padding: 1.8cqw 2cqw;
    background: var(--tone);
    color: #fff;
    font-size: clamp(10px, 5.6cqw, 16px);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }
</style>
