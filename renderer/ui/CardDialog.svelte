<!-- One card, with what can be said of it and done with it beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    face: Snippet;
    onclose: () => void;
    children: Snippet;
  }

  const { title, face, onclose, children }: Props = $props();
</script>

<Dialog --dialog-width="600px" {title} {onclose}>
  <div class="both">
    <div class="face">{@render face()}</div>
    <div class="words">{@render children()}</div>
  </div>
</Dialog>

<style>
  .both {
    display: grid;
    grid-template-columns: 216px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }
  .face {
    aspect-ratio: 5 / 7;
  }
  .words {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
  }
</style>
