<script lang="ts">
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute, navigate, splitCard } from '../core/navigation.svelte.ts';
  import { loadLotr } from '../cards/games.ts';
  import DeckBuilder from './DeckBuilder.svelte';

  const { screen, cardId } = $derived(splitCard(currentRoute()));
  const deckId = $derived(screen.path[0]);
  const catalogue = new Live(['card-games'], loadLotr);
  const cards = $derived(catalogue.value);
  const found = $derived(cards?.get(cardId ?? ''));
</script>

{#if cards}
  {#if deckId === undefined}
    {#await import('./shelf/DeckShelf.svelte') then { default: DeckShelf }}
      <DeckShelf {cards} />
    {/await}
  {:else}
    {#key deckId}<DeckBuilder {deckId} {cards} />{/key}
  {/if}
  {#if found}
    {const card = $derived(found)}
    {#await import('./FoundCard.svelte') then { default: FoundCard }}
      <FoundCard {card} {cards} onclose={() => navigate(screen)} />
    {/await}
  {/if}
{/if}
