<script lang="ts">
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ChooseGameButtons from './ChooseGameButtons.svelte';
  import GameFiles from './GameFiles.svelte';

  let isOpen = $state(false);

  function close(): void {
    isOpen = false;
  }
</script>

<Button icon={PackagePlus} onclick={() => (isOpen = true)}>Add a card game…</Button>

{#if isOpen}
  <Dialog --dialog-width="640px" title="Add a card game" closeLabel="Cancel" onclose={close}>
    <GameFiles />
    {#snippet actions()}<ChooseGameButtons onchoose={close} />{/snippet}
  </Dialog>
{/if}
