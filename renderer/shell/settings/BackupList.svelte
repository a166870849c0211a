<script lang="ts">
  import type { Backup, BackupReason } from '#shared/calls/backups.ts';
  import { formatTime } from '#shared/core/dates.ts';
  import { formatMebibytes } from '#shared/core/limits.ts';
  import { call } from '../../core/bridge.ts';
  import Button from '../../ui/Button.svelte';

  interface Props {
    backups: Backup[];
  }

  const REASONS: Record<BackupReason, string> = {
    automatic: 'Automatic',
    'before-upgrade': 'Before an update',
    'before-restore': 'Before a restore',
    'before-damage': 'The last good one before a loss',
  };

  const { backups }: Props = $props();
</script>

{#if backups.length > 0}
  <ul aria-label="Backups">
    {#each backups as { file, time, reason, bytes } (file)}
      <li>
        <span class="figures">{formatTime(time)}</span>
        <span class="soft">{REASONS[reason]} · {formatMebibytes(bytes)}</span>
        <Button
          kind="quiet"
          aria-label="Restore {formatTime(time)}"
          onclick={() => call('backups:restore', { file })}
        >
          Restore
        </Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  li {
    display: grid;
    grid-template-columns: 12em 1fr auto;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-half) var(--space-1) var(--space-half) var(--space-2);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
