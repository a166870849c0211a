<script lang="ts">
  import type { Loss } from '#shared/calls/backups.ts';
  import { formatTime } from '#shared/core/dates.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    loss: Loss;
    onclose: () => void;
  }

  const { loss, onclose }: Props = $props();
  const { setAside, backup } = $derived(loss);

  function goOn(): void {
    onclose();
    void call('backups:accept-loss', {});
  }
</script>

<Dialog
  title="Your library {setAside ? 'was damaged' : 'is missing'}"
  closeLabel="Go on without it"
  onclose={goOn}
>
  {#if backup}
    <p>
      The latest good backup is from <b>{formatTime(backup.time)}</b>. Restoring it brings back all that you
      had then. If you go on without it, it stays in Settings.
    </p>
  {:else}
    <p>Sideboard has no good backup of it. If you have made one yourself, you can restore that.</p>
  {/if}
  {#if setAside}
    <p class="soft">Nothing was deleted. The damaged file is set aside as <span>{setAside}</span></p>
  {/if}

  {#snippet actions()}
    <Button kind={backup ? 'plain' : 'primary'} onclick={() => call('backups:restore', {})}>
      Choose a backup…
    </Button>
    {#if backup}
      <Button kind="primary" onclick={() => call('backups:restore', { file: backup.file })}>Restore</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  span {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
