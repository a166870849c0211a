<script lang="ts">
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute } from '../core/navigation.svelte.ts';
  import { loadCards } from './cards.ts';
  import DeckBuilder from './DeckBuilder.svelte';

  const deckId = $derived(currentRoute().path[0]);
  const catalogue = new Live(['cards'], loadCards);
  const cards = $derived(catalogue.value);
</script>

{#if cards}
  {#if deckId === undefined}
    {#await import('./shelf/DeckShelf.svelte') then { default: DeckShelf }}
      <DeckShelf {cards} />
    {/await}
  {:else}
    {#key deckId}<DeckBuilder {deckId} {cards} />{/key}
  {/if}
{/if}
