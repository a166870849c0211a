<script lang="ts">
  import type { GameName } from '#shared/library/game.ts';
  import { call } from '../../core/bridge.ts';
  import Button from '../../ui/Button.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import GameBox from '../GameBox.svelte';

  interface Props {
    moduleId: string;
    game: GameName | null;
  }

  const { moduleId, game }: Props = $props();
  let chosen = $state.raw<{ title: string; gameId?: string }>();
</script>

<p>
  <span>
    Its plays count as {#if game}<strong>{game.title}</strong>{:else}the game of its name{/if}.
  </span>
  <Button onclick={() => (chosen = { title: '' })}>Change the game</Button>
</p>

{#if chosen}
  {const wanted = $derived(chosen)}
  <FormDialog
    title="Give the module to another game"
    verb="Change"
    isReady={wanted.title.trim() !== ''}
    onsubmit={() => call('score:move-module', { moduleId, ...wanted })}
    onclose={() => (chosen = undefined)}
  >
    <GameBox label="Game" title={wanted.title} onchange={(title, gameId) => (chosen = { title, gameId })} />
    <span class="soft">Plays that are in the history stay with the game that they have.</span>
  </FormDialog>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
