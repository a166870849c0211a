<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Stand beside the title. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, actions, children }: Props = $props();
</script>

<section>
  <header>
    <h2 class="one-line">{title}</h2>
    {@render actions?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  h2 {
    flex: 1 1 80px;
    font-size: 1rem;
  }
</style>
