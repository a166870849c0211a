<!-- What was done, and whatever went wrong. It takes room of its own, so that it covers nothing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { dismiss, type Notice, noticesIn } from '../core/notices.svelte.ts';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import ProblemList from './ProblemList.svelte';

  interface Props {
    /** The dialog that it is part of, since the window's own strip is out of reach behind one. */
    dialog?: string;
    children?: Snippet;
  }

  const { dialog, children }: Props = $props();

  function undo(notice: Notice): void {
    dismiss(notice);
    notice.undo?.();
  }
</script>

<section aria-label={dialog === undefined ? 'Notices' : undefined} aria-live="polite">
  {@render children?.()}
  {#each noticesIn(dialog) as notice (notice)}
    <div>
      <div class="words">
        {#if notice.text}<p>{notice.text}</p>{/if}
        {#if notice.problems?.length}<ProblemList problems={notice.problems} />{/if}
      </div>
      {#if notice.undo}<Button kind="quiet" onclick={() => undo(notice)}>Undo</Button>{/if}
      <IconButton icon={X} label="Dismiss" onclick={() => dismiss(notice)} />
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: none;
    background: var(--surface);
  }
  section > :global(*) {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-half) var(--space-1) var(--space-half) var(--space-3);
    border-top: 1px solid var(--line-strong);
  }
  section > :global(* + *) {
    border-left: 1px solid var(--line);
  }
  .words {
    flex: 1;
    max-height: 25vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
