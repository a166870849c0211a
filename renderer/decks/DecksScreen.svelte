<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import { loadCards } from './cards.ts';
  import DeckBuilder from './DeckBuilder.svelte';
  import DeckShelf from './DeckShelf.svelte';

  const deckId = $derived(currentRoute().path[0]);
</script>

{#await loadCards() then cards}
  {#if deckId === undefined}
    <DeckShelf {cards} />
  {:else}
    {#key deckId}<DeckBuilder {deckId} {cards} />{/key}
  {/if}
{/await}
