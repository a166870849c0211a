<!-- A deck to read, not to edit. -->
<script lang="ts">
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { DCK_ZONES } from '#shared/decks/dck/sides.ts';
  import { type Deck, isDrawZone, ZONE_NAMES } from '#shared/decks/deck.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import CardLine from '../cards/CardLine.svelte';

  interface Props {
    deck: Deck;
    cards: CardIndex;
  }

  const { deck, cards }: Props = $props();
</script>

<div>
  {#each DCK_ZONES as zone (zone)}
    <section class={zone}>
      <h3 class="eyebrow">{ZONE_NAMES[zone]}</h3>
      <ul>
        {#each cardsInOrder(deck, zone, cards) as { card, quantity } (card.id)}
          <li>
            {#if isDrawZone(zone)}<b class="figures">{quantity}×</b>{/if}
            <CardLine game={cards} {card} />
          </li>
        {:else}
          <li class="soft">Nothing</li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .site {
    grid-column: 1 / -1;
  }
  .site ul {
    columns: 3;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 26px;
    break-inside: avoid;
  }
  b {
    font-size: var(--text-s);
  }
</style>
