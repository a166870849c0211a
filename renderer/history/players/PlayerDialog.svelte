<!-- Renames a player in every play, or gives their plays to another. -->
<script lang="ts">
  import { nameKey, type Player, PLAYERS_SCOPE } from '#shared/library/player.ts';
  import { call } from '../../core/bridge.ts';
  import { notifyUndoable } from '../../core/undo.svelte.ts';
  import Swatches from '../../library/players/Swatches.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Names } from '../names.ts';

  interface Props {
    player: Player;
    others: readonly Player[];
    names: Names;
    onclose: () => void;
  }

  const { player, others, names, onclose }: Props = $props();
  let { name, colour } = $derived(player);
  let intoId = $state('');
  const into = $derived(others.find(({ id }) => id === intoId));

  async function save(): Promise<void> {
    if (!into && name === player.name && colour === player.colour) return;
    const text = into ? `Merged ${player.name} into ${into.name}.` : `Changed ${player.name}.`;
    if (into) await call('history:merge-players', { fromId: player.id, intoId });
    else await call('history:change-player', { playerId: player.id, name, colour });
    await notifyUndoable(text, PLAYERS_SCOPE);
  }
</script>

<FormDialog title={player.name} verb={into ? `Merge into ${into.name}` : 'Save'} onsubmit={save} {onclose}>
  {#if !into}
    <TextField label="Name" bind:value={name} />
    {#if others.some((other) => nameKey(other.name) === nameKey(name))}
      <p class="soft">Another player has this name. They stay two people unless you merge them below.</p>
    {/if}
    <Swatches label="Colour" {colour} onchange={(chosen) => (colour = chosen)} />
  {/if}
  <Select
    label="Is the same person as"
    value={intoId}
    options={[
      { value: '', label: 'Nobody else' },
      ...others.map(({ id }) => ({ value: id, label: names.player(id).label })),
    ]}
    onchange={(id) => (intoId = id)}
  />
</FormDialog>
