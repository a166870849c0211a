<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { runCommand } from '../core/commands.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import NewGameDialog from './editor/NewGameDialog.svelte';

  let isCreating = $state(false);
</script>

<Page title="Randomizer">
  <EmptyState
    icon={Dices}
    title="No games yet"
    text="Import a folder of GameRandomizer XML, or make your own."
  >
    <Button kind="primary" onclick={() => runCommand('import-folder')}>Import folder</Button>
    <Button onclick={() => (isCreating = true)}>Make a game</Button>
  </EmptyState>
</Page>

{#if isCreating}<NewGameDialog onclose={() => (isCreating = false)} />{/if}
