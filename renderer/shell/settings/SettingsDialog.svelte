<script lang="ts">
  import type { Theme } from '#shared/calls/shell.ts';
  import { call } from '../../core/bridge.ts';
  import { runCommand } from '../../core/commands.svelte.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import BackupList from './BackupList.svelte';
  import RailTools from './RailTools.svelte';
  import Setting from './Setting.svelte';

  interface Props {
    onclose: () => void;
  }

  const THEMES: { value: Theme; label: string }[] = [
    { value: 'system', label: 'As the system' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ];

  const { onclose }: Props = $props();
  const theme = new Live([], () => call('shell:theme', {}));
  const kept = new Live([], () => call('backups:list', {}));
  const onDesktop = new Live([], () => call('desktop:is-added', {}));

  async function setOnDesktop(isAdded: boolean): Promise<void> {
    const problems = await call('desktop:set-added', { isAdded });
    if (problems.length > 0) notify({ problems });
  }

  /** The dialog would stand in the way of the progress bar's Cancel. */
  function closeAndRun(id: 'back-up' | 'restore' | 'export-all'): void {
    onclose();
    runCommand(id);
  }
</script>

<Dialog title="Settings" {onclose}>
  <Setting title="Theme" text="Warm paper, or deep felt.">
    <Segmented
      label="Theme"
      value={theme.value}
      options={THEMES}
      onchange={(to) => theme.change(to, call('shell:set-theme', { theme: to }))}
    />
  </Setting>

  <RailTools />

  {#if typeof onDesktop.value === 'boolean'}
    {const isAdded = $derived(onDesktop.value)}
    <Setting
      title="Desktop"
      text={isAdded
        ? 'Sideboard is in the menu, and opens .dck files.'
        : 'Put Sideboard in the menu, and open .dck files with a double-click.'}
    >
      <Button onclick={() => onDesktop.change(!isAdded, setOnDesktop(!isAdded))}>
        {isAdded ? 'Remove from the desktop' : 'Add to the desktop'}
      </Button>
    </Setting>
  {/if}

  <Setting title="Your library" text={kept.value?.dataDir ?? ''}>
    <Button onclick={() => call('shell:show-data-folder', {})}>Show the folder</Button>
    <Button onclick={() => closeAndRun('export-all')}>Export everything…</Button>
  </Setting>

  <Setting
    title="Backups"
    text="Sideboard keeps its own beside the library. Keep one of yours on another disk."
  >
    <Button onclick={() => closeAndRun('restore')}>Restore a file…</Button>
    <Button onclick={() => closeAndRun('back-up')}>Back up…</Button>
  </Setting>
  {#if kept.value}<BackupList backups={kept.value.backups} />{/if}
</Dialog>
