<!-- The window's own strip: work in progress, what main says unasked, and refusals that nobody has caught. -->
<script lang="ts">
  import type { JobProgress } from '#shared/calls/events.ts';
  import { error } from '#shared/core/problem.ts';
  import { call, CallFailure, onEvent } from '../core/bridge.ts';
  import { notify } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NoticeStrip from '../ui/NoticeStrip.svelte';

  let jobs = $state.raw<JobProgress[]>([]);

  $effect(() => onEvent('jobs', ({ running }) => (jobs = running)));
  $effect(() => onEvent('notice', ({ text, problems }) => notify({ text, problems, isGeneral: true })));
  $effect(() =>
    onEvent('restored', ({ previous }) =>
      notify({ text: 'Restored the backup.', undo: () => call('backups:restore', { file: previous }) }),
    ),
  );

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

<NoticeStrip>
  {#each jobs as { id, title, done, total } (id)}
    <div>
      <label>{title}<progress max={total || 1} {...total > 0 && { value: done }}></progress></label>
      <Button onclick={() => call('shell:cancel-job', { id })}>Cancel</Button>
    </div>
  {/each}
</NoticeStrip>

<style>
  label {
    flex: 1;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
