<!-- Panels side by side, as many to a row as there is room for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
  }

  const { children }: Props = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  div > :global(section) {
    flex: 1 1 340px;
    min-width: 0;
  }
</style>
