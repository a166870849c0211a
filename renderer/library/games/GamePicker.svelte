<!-- One of the library's games, or the title of a new one. -->
<script lang="ts" module>
  export interface PickedGame {
    /** Null for a game that the library does not have yet. */
    id: string | null;
    title: string;
  }
</script>

<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { fold } from '#shared/core/fold.ts';
  import { bestMatches } from '#shared/core/ranking.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Combobox, { type Choice } from '../../ui/Combobox.svelte';

  interface Props extends Omit<HTMLInputAttributes, 'onchange' | 'value'> {
    label: string;
    game: PickedGame;
    /** With each key, and with each choice from the list. */
    onchange: (game: PickedGame) => void;
    /** The user has chosen from the list. */
    ondone?: () => void;
  }

  const MOST_SHOWN = 8;

  const { label, game, onchange, ondone, ...rest }: Props = $props();
  const games = new Live(['games'], () => call('history:games', {}));
  const known = $derived((games.value ?? []).map((one) => ({ ...one, detail: '' })));
  const typed = $derived(game.title.trim());
  const choices: Choice[] = $derived([
    ...bestMatches(typed, known, MOST_SHOWN).map(({ id, title }) => ({
      label: title,
      pick: () => pick({ id, title }),
    })),
    ...(typed && game.id === null ? [{ label: typed, aside: 'New game', pick: () => pick(game) }] : []),
  ]);

  function pick(picked: PickedGame): void {
    onchange(picked);
    ondone?.();
  }

  function type(title: string): void {
    const key = fold(title);
    onchange({ title, id: (key && known.find((one) => fold(one.title) === key)?.id) || null });
  }
</script>

<Combobox
  {label}
  {choices}
  listLabel="Games"
  isSure
  onunsure={ondone}
  bind:value={() => game.title, type}
  {...rest}
/>
