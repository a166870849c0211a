<!-- Asks for the name first, because a module's id is made from it and then never changes. -->
<script lang="ts">
  import { call } from '../core/bridge.ts';
  import Checkbox from '../ui/Checkbox.svelte';
  import NameDialog from '../ui/NameDialog.svelte';
  import { go } from './go.ts';

  interface Props {
    /** The module to copy. Without one, the new module is blank. */
    original?: { id: string; name: string; gameId: string | null };
    onclose: () => void;
  }

  const { original, onclose }: Props = $props();
  let isSameGame = $state(true);

  async function create(name: string): Promise<void> {
    const gameId = (isSameGame && original?.gameId) || undefined;
    go('modules', await call('score:create-module', { name, copyOf: original?.id, gameId }));
  }
</script>

<NameDialog
  title={original ? `A copy of ${original.name}` : 'New module'}
  label="Name"
  hint={original ? undefined : 'A module is the score sheet of one game: its rows, and how they add up.'}
  verb="Create"
  suggested={original && `${original.name} copy`}
  onsubmit={create}
  {onclose}
>
  {#if original?.gameId}
    <Checkbox
      label="It is for the same game, and shares its history"
      checked={isSameGame}
      onchange={(is) => (isSameGame = is)}
    />
  {/if}
</NameDialog>
