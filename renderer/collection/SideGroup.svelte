<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    actions: Snippet;
    children: Snippet;
  }

  const { title, actions, children }: Props = $props();
</script>

<div class="group" role="group" aria-label={title}>
  <div class="head">
    <h2 class="eyebrow">{title}</h2>
    {@render actions()}
  </div>
  {@render children()}
</div>

<style>
  .group {
    margin: 0 calc(-1 * var(--space-1));
  }
  .head {
    display: flex;
    align-items: center;
    min-height: var(--control);
    padding-left: var(--space-1);
  }
  h2 {
    flex: 1;
  }
</style>
