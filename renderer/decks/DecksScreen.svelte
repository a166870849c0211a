<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import { loadCards } from './cards.ts';
  import DeckBuilder from './DeckBuilder.svelte';

  const deckId = $derived(currentRoute().path[0]);
</script>

{#await loadCards() then cards}
  {#if deckId === undefined}
    {#await import('./shelf/DeckShelf.svelte') then { default: DeckShelf }}
      <DeckShelf {cards} />
    {/await}
  {:else}
    {#key deckId}<DeckBuilder {deckId} {cards} />{/key}
  {/if}
{/await}
