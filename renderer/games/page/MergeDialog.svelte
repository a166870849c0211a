<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { type Game, gameScope } from '#shared/library/game.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { notifyUndoable } from '../../core/undo.svelte.ts';
  import FormDialog from '../../ui/FormDialog.svelte';
  import Select from '../../ui/Select.svelte';

  interface Props {
    game: Game;
    onclose: () => void;
  }

  const { game, onclose }: Props = $props();
  const shelf = new Live(['games'], () => call('games:shelf', {}));
  const others = $derived((shelf.value ?? []).filter(({ id }) => id !== game.id));
  const options = $derived([
    { value: '', label: 'Choose a game' },
    ...others.map(({ id, title, plays }) => ({
      value: id,
      label: plays > 0 ? `${title} (${counted(plays, 'play')})` : title,
    })),
  ]);
  let intoId = $state('');

  async function merge(): Promise<void> {
    const [id, text] = [
      intoId,
      `Merged ${game.title} into ${others.find((other) => other.id === intoId)?.title ?? ''}.`,
    ];
    await call('games:merge', { id: game.id, intoId: id });
    navigate(gamesRoutes.game(id));
    await notifyUndoable(text, gameScope(id));
  }
</script>

<FormDialog title="Merge {game.title}" verb="Merge" isReady={intoId !== ''} onsubmit={merge} {onclose}>
  <Select label="Into" value={intoId} {options} onchange={(id) => (intoId = id)} />
  <p class="soft">
    For one game under two names. The other game keeps its name, and gets the plays, score sheets, decks and
    details of this one.
  </p>
</FormDialog>
