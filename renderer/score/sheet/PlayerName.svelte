<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import { nameKey, type Player } from '#shared/library/player.ts';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import type { SheetPlayer } from '#shared/score/sheet.ts';
  import Combobox, { type Choice } from '../../ui/Combobox.svelte';

  interface Props {
    player: SheetPlayer;
    /** The library's players, without those in the other seats. */
    known: readonly Player[];
    /** Whether anyone else in the library or on the sheet is called this. */
    isTaken: (name: string) => boolean;
    onedit: (edit: SheetEdit) => void;
  }

  const MOST_CHOICES = 12;

  const { player, known, isTaken, onedit }: Props = $props();
  const { seat, name, isGuest } = $derived(player);
  const choices = $derived.by((): Choice[] => {
    const people = known.filter((other) => matcher(name)(other.name)).slice(0, MOST_CHOICES);
    const namesake = {
      label: `Someone else called ${name.trim()}`,
      pick: () => onedit({ kind: 'name', seat, name, isNamesake: true }),
    };
    return [
      ...people.map((person) => ({ label: person.name, pick: () => take(person) })),
      ...(isTaken(name) ? [namesake] : []),
    ];
  });

  function take({ id: playerId, name: theirs, colour }: Player): void {
    onedit({ kind: 'name', seat, name: theirs, playerId });
    onedit({ kind: 'colour', seat, colour });
  }

  function takeUsualColour(): void {
    const usual = known.find((other) => nameKey(other.name) === nameKey(name));
    if (usual && !player.isNamesake && !isGuest) onedit({ kind: 'colour', seat, colour: usual.colour });
  }
</script>

<Combobox
  label="Name of player {seat}"
  placeholder="Player {seat}"
  {choices}
  bind:value={() => name, (typed) => onedit({ kind: 'name', seat, name: typed, isGuest })}
  onchange={takeUsualColour}
/>
