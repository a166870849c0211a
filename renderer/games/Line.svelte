<!-- A line in a short list of things that open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    detail?: string;
    /** At the far end, such as a date. */
    aside?: string;
    onclick: () => unknown;
    /** A small picture. */
    children?: Snippet;
  }

  const { title, detail, aside, onclick, children }: Props = $props();
</script>

<li>
  <button type="button" {onclick}>
    {@render children?.()}
    <span class="words">
      <span class="first">
        <b class="one-line">{title}</b>
        {#if aside}<span class="aside">{aside}</span>{/if}
      </span>
      {#if detail}<span class="soft one-line">{detail}</span>{/if}
    </span>
  </button>
</li>

<style>
  li {
    --cover: 36px;
    margin-inline: calc(-1 * var(--space-1));
  }
  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 6px var(--space-1);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.35;
  }
  .first {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1);
  }
  b {
    font-weight: 600;
  }
  .aside {
    flex: none;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
