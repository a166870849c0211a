<!-- Who sits in a seat: a known player, someone new, or a guest. -->
<script lang="ts" module>
  /** With no id and neither mark, the name alone says who it is. */
  export interface PickedPlayer {
    playerId: string | null;
    name: string;
    isGuest: boolean;
    /** Someone new, though another player has that name. */
    isNamesake: boolean;
  }
</script>

<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { bestMatches } from '#shared/core/ranking.ts';
  import { nameKey, type Player } from '#shared/library/player.ts';
  import Combobox, { type Choice } from '../../ui/Combobox.svelte';
  import { playerLabels } from './colours.ts';

  interface Props extends Omit<HTMLInputAttributes, 'onchange' | 'value'> {
    label: string;
    name: string;
    players: readonly Player[];
    /** The ids of those who have another seat. */
    taken?: readonly (string | null)[];
    /** With each key, and with each choice from the list. */
    onchange: (picked: PickedPlayer) => void;
    /** The user is done here. */
    ondone?: () => void;
  }

  const MOST_SHOWN = 8;

  const { label, name, players, taken = [], onchange, ondone, ...rest }: Props = $props();
  const labels = $derived(playerLabels(players));
  const free = $derived(
    players
      .filter(({ id }) => !taken.includes(id))
      .map((player) => ({ player, title: labels.get(player.id) ?? player.name, detail: '' })),
  );
  const typed = $derived(name.trim());
  const isKnown = $derived(players.some((player) => nameKey(player.name) === nameKey(name)));
  const choices: Choice[] = $derived([
    ...(typed ? bestMatches(typed, free, MOST_SHOWN) : free.slice(0, MOST_SHOWN)).map(
      ({ player, title }) => ({
        label: title,
        pick: () => pick({ playerId: player.id, name: player.name }),
      }),
    ),
    ...(typed
      ? [
          {
            label: typed,
            aside: isKnown ? 'Another person' : 'New player',
            pick: () => pick({ isNamesake: isKnown }),
          },
        ]
      : []),
    {
      label: typed || 'Guest',
      aside: 'Guest, without statistics',
      pick: () => pick({ isGuest: true, name: typed || 'Guest' }),
    },
  ]);

  function change(picked: Partial<PickedPlayer>): void {
    onchange({ playerId: null, name, isGuest: false, isNamesake: false, ...picked });
  }

  function pick(picked: Partial<PickedPlayer>): void {
    change(picked);
    ondone?.();
  }

  function type(text: string): void {
    const same = free.find(({ player }) => nameKey(player.name) === nameKey(text));
    change({ name: text, playerId: same?.player.id ?? null });
  }
</script>

<Combobox
  {label}
  {choices}
  listLabel="Players"
  isSure={typed !== ''}
  onunsure={ondone}
  bind:value={() => name, type}
  {...rest}
/>
