<!-- A backup that was dropped or opened is not imported: it can take the library's place. -->
<script lang="ts">
  import { fileName } from '#shared/core/paths.ts';
  import { call, onEvent } from '../core/bridge.ts';
  import FormDialog from '../ui/FormDialog.svelte';

  let offered = $state<string | null>(null);

  $effect(() => onEvent('backup-opened', ({ file }) => (offered = file)));
</script>

{#if offered !== null}
  {const file = $derived(offered)}
  <FormDialog
    title="Restore this backup?"
    verb="Restore"
    onsubmit={() => call('backups:restore', { file })}
    onclose={() => (offered = null)}
  >
    <p>
      {fileName(file)} is a backup of a whole library. Restoring it replaces everything in Sideboard with what it
      holds.
    </p>
    <p class="soft">What you have now is backed up first, so this can be undone.</p>
  </FormDialog>
{/if}
