<!-- The strip where the app speaks: work in progress, what was done, and whatever went wrong. It covers nothing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { JobProgress } from '#shared/calls/events.ts';
  import { error } from '#shared/core/problem.ts';
  import { call, CallFailure, onEvent } from '../core/bridge.ts';
  import { dismiss, type Notice, notify, shownNotices } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemList from '../ui/ProblemList.svelte';

  let jobs = $state.raw<JobProgress[]>([]);

  $effect(() => onEvent('jobs', ({ running }) => (jobs = running)));
  $effect(() => onEvent('notice', ({ text, problems }) => notify({ text, problems, isGeneral: true })));
  $effect(() =>
    onEvent('restored', ({ previous }) =>
      notify({ text: 'Restored the backup.', undo: () => call('backups:restore', { file: previous }) }),
    ),
  );

  function undo(notice: Notice): void {
    dismiss(notice);
    notice.undo?.();
  }

  function onunhandledrejection(event: PromiseRejectionEvent): void {
    const failure: unknown = event.reason;
    if (failure instanceof CallFailure) {
      event.preventDefault();
      notify({ problems: failure.problems, about: failure.call });
    } else
      notify({ problems: [error('internal', `Sideboard ran into a fault of its own: ${String(failure)}`)] });
  }
</script>

<svelte:window {onunhandledrejection} />

<section aria-label="Notices" aria-live="polite">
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
    display: flex;
    flex: none;
    background: var(--surface);
  }
  .notice {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    padding: var(--space-half) var(--space-1) var(--space-half) var(--space-3);
    border-top: 1px solid var(--line-strong);
  }
  .notice + .notice {
    border-left: 1px solid var(--line);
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
