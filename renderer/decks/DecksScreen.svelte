<script lang="ts">
  import { LOTR } from '#shared/cards/lotr/definition.ts';
  import { currentRoute, navigate } from '../core/navigation.svelte.ts';
  import DeckWindow from './DeckWindow.svelte';

  const path = $derived(currentRoute().path);
  const [page, id, cardGameId = LOTR.id] = $derived(path);
  /** Any other page has an id after its name. */
  const deckId = $derived(path.length === 1 ? page : undefined);
</script>

{#if deckId !== undefined}
  {#key deckId}<DeckWindow {deckId} />{/key}
{:else if page === 'card-game' && id !== undefined}
  {#await import('../cards/GameScreen.svelte') then { default: GameScreen }}
    {#key id}<GameScreen gameId={id} />{/key}
  {/await}
{:else}
  {#await import('./list/GameDecks.svelte') then { default: GameDecks }}
    <GameDecks cardGameId={page === 'game' ? id : undefined} />
  {/await}
  {#if page === 'card' && id !== undefined}
    {#await import('./FoundCard.svelte') then { default: FoundCard }}
      {#key `${cardGameId} ${id}`}
        <FoundCard cardId={id} {cardGameId} onclose={() => navigate({ tool: 'decks', path: [] })} />
      {/key}
    {/await}
  {/if}
{/if}
