<!-- Renames a player in every play, or gives their plays to another. -->
<script lang="ts">
  import type { KnownPlayer } from '#shared/score/history.ts';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import { call } from '../../core/bridge.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Refusal from '../../ui/Refusal.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Swatches from '../Swatches.svelte';

  interface Props {
    player: KnownPlayer;
    others: readonly KnownPlayer[];
    /** Gets the id under which the plays are now. */
    onclose: (playerId: string) => void;
  }

  const { player, others, onclose }: Props = $props();
  let { name, colour } = $derived(player);
  let intoId = $state('');
  const attempt = new Attempt();
  const into = $derived(others.find(({ id }) => id === intoId));

  async function change({ id: playerId, ...old }: KnownPlayer): Promise<string> {
    await call('score:change-player', { playerId, name, colour });
    notify({ text: `Changed ${old.name}.`, undo: () => call('score:change-player', { playerId, ...old }) });
    return playerId;
  }

  async function merge(from: KnownPlayer, to: KnownPlayer): Promise<string> {
    const playIds = await call('score:merge-players', { fromId: from.id, intoId: to.id });
    notify({
      text: `Merged ${from.name} into ${to.name}.`,
      undo: () => call('score:merge-players', { fromId: to.id, intoId: from.id, playIds }),
    });
    return to.id;
  }

  async function save(): Promise<void> {
    await attempt.run(async () => onclose(await (into ? merge(player, into) : change(player))));
  }
</script>

<Dialog --dialog-width="420px" title={player.name} closeLabel="Cancel" onclose={() => onclose(player.id)}>
  {#if !into}
    <TextField label="Name" bind:value={name} />
    <Swatches label="Colour" {colour} onchange={(chosen) => (colour = chosen)} />
  {/if}
  <Select
    label="Is the same person as"
    value={intoId}
    options={[
      { value: '', label: 'Nobody else' },
      ...others.map(({ id, name: label }) => ({ value: id, label })),
    ]}
    onchange={(id) => (intoId = id)}
  />
  <Refusal {attempt} />
  {#snippet actions()}
    <Button kind="primary" onclick={save}>{into ? `Merge into ${into.name}` : 'Save'}</Button>
  {/snippet}
</Dialog>
