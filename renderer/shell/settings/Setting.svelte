<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    /** Its controls. */
    children: Snippet;
  }

  const { title, text, children }: Props = $props();
</script>

<section>
  <div>
    <h3>{title}</h3>
    <p class="soft">{text}</p>
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  div {
    flex: 1;
    min-width: 0;
    margin-right: var(--space-1);
  }
  p {
    margin-top: 2px;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
