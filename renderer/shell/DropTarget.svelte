<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { pathOf } from '../core/bridge.ts';
  import { openDropped } from '../core/drops.svelte.ts';

  /** Entering a child fires before leaving its parent, so only a count tells when the window is left. */
  let depth = $state(0);

  function hasFiles(event: DragEvent): boolean {
    return event.dataTransfer?.types.includes('Files') === true;
  }

  function ondragenter(event: DragEvent): void {
    if (!hasFiles(event)) return;
    // Without this, a drop just after the pointer reaches another element is lost.
    event.preventDefault();
    depth++;
  }

  function ondrop(event: DragEvent): void {
    if (!hasFiles(event)) return;
    event.preventDefault();
    depth = 0;
    void openDropped([...(event.dataTransfer?.files ?? [])].map(pathOf).filter(Boolean));
  }
</script>

<svelte:window
  {ondragenter}
  ondragleave={(event) => hasFiles(event) && (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  {ondrop}
/>

{#if depth > 0}
  <div>
    <FileDown size={48} strokeWidth={1.25} />
    <p>Drop decks, cards, plays, games, folders or zips</p>
  </div>
{/if}

<style>
  /* It takes the pointer, or a drop on a game's board would go to that frame and be lost. */
  div {
    position: fixed;
    inset: var(--space-2);
    z-index: 20;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--ground) 92%, transparent);
    color: var(--accent);
    font: 600 var(--text-l) var(--serif);
  }
</style>
