<!-- The corner where the app speaks: work in progress, what was done, and whatever went wrong. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { JobProgress } from '#shared/calls/events.ts';
  import { error } from '#shared/core/problem.ts';
  import { call, CallFailure, onEvent } from '../core/bridge.ts';
  import { offerCommand } from '../core/commands.svelte.ts';
  import { isHome } from '../core/navigation.svelte.ts';
  import { dismiss, type Notice, notify, shownNotices } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../ui/ProblemList.svelte';

  let jobs = $state.raw<JobProgress[]>([]);
  let corner: HTMLElement;
  const undoable = $derived(shownNotices().findLast((notice) => notice.undo));

  // Shown afresh, it comes above a dialog that has opened since.
  $effect(() => {
    corner.hidePopover();
    if (jobs.length + shownNotices().length > 0) corner.showPopover();
  });
  $effect(() => onEvent('jobs', ({ running }) => (jobs = running)));
  $effect(() => onEvent('notice', ({ text, problems }) => notify({ text, problems })));
  $effect(() =>
    onEvent('restored', ({ previous }) =>
      notify({ text: 'Restored the backup.', undo: () => call('backups:restore', { file: previous }) }),
    ),
  );
  offerCommand(
    'undo',
    () => undoable && undo(undoable),
    () => undoable !== undefined,
  );

  function undo(notice: Notice): void {
    dismiss(notice);
    notice.undo?.();
  }

  function onunhandledrejection(event: PromiseRejectionEvent): void {
    const failure: unknown = event.reason;
    if (failure instanceof CallFailure) {
      event.preventDefault();
      notify({ problems: failure.problems });
    } else
      notify({ problems: [error('internal', `Sideboard ran into a fault of its own: ${String(failure)}`)] });
  }
</script>

<svelte:window {onunhandledrejection} />

<section class={{ isHome }} bind:this={corner} popover="manual" aria-label="Notices" aria-live="polite">
  {#each jobs as { id, title, done, total } (id)}
    <div class="notice">
      <label>{title}<progress max={total || 1} {...total > 0 && { value: done }}></progress></label>
      <Button onclick={() => call('shell:cancel-job', { id })}>Cancel</Button>
    </div>
  {/each}
  {#each shownNotices() as notice (notice)}
    <div class="notice">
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
    position: fixed;
    inset: auto auto var(--space-2) var(--space-2);
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    display: grid;
    gap: var(--space-1);
    width: min(416px, 75vw);
  }
  .isHome {
    margin-left: var(--rail);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow-high);
  }
  .words,
  label {
    flex: 1;
    max-height: 25vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
