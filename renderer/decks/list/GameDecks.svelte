<!-- The decks of the game that was asked for, or else of the one that was last looked at. -->
<script lang="ts">
  import { LOTR } from '#shared/cards/lotr/definition.ts';
  import { loadCardGame } from '../../cards/games.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { LivePreferences } from '../preferences.svelte.ts';
  import DeckListPage from './DeckListPage.svelte';

  interface Props {
    cardGameId: string | undefined;
  }

  const { cardGameId }: Props = $props();
  const preferences = new LivePreferences();
  const games = new Live(['card-games'], () => call('cards:games', {}));
  const shownId = $derived.by(() => {
    const wanted = cardGameId ?? preferences.value?.cardGameId;
    if (!games.value || wanted === undefined) return undefined;
    return games.value.some(({ id }) => id === wanted) ? wanted : LOTR.id;
  });
  const live = new Live(['card-games'], async () =>
    shownId === undefined ? undefined : loadCardGame(shownId),
  );
  const game = $derived(live.value);

  $effect(() => {
    const last = preferences.value?.cardGameId;
    if (shownId === cardGameId && shownId !== undefined && last !== undefined && last !== shownId)
      preferences.set({ cardGameId: shownId });
  });
</script>

{#if game && games.value}
  {#key game.id}<DeckListPage {game} games={games.value} />{/key}
{/if}
