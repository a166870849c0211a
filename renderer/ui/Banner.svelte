<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    /** Buttons for the ways out. */
    children: Snippet;
  }

  const { text, children }: Props = $props();
</script>

<div role="status">
  <TriangleAlert size={16} />
  <p>{text}</p>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--caution-wash);
    color: var(--ink);
  }
  div > :global(svg) {
    color: var(--caution);
  }
  p {
    flex: 1;
  }
</style>
