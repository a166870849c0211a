<!-- A deck to read, not to edit. -->
<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { type Deck, entriesIn } from '#shared/decks/deck.ts';
  import { layoutOf } from '#shared/decks/layout.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import CardLine from '../cards/CardLine.svelte';
  import { previewOnHover } from '../cards/hover-preview.ts';

  interface Props {
    deck: Deck;
    game: CardGame;
  }

  const { deck, game }: Props = $props();
  const { zones, drawZones } = $derived(layoutOf(game));
  const shown = $derived(
    zones.filter(
      ({ id, holds }) =>
        entriesIn(deck, id).length > 0 || (holds !== 'copies' && id !== 'map') || drawZones.includes(id),
    ),
  );
</script>

<div>
  {#each shown as { id, label, holds } (id)}
    <section class={{ wide: holds === 'one-each' || drawZones.length === 1 }}>
      <h3 class="eyebrow">{label}</h3>
      <ul>
        {#each cardsInOrder(deck, id, game) as { card, quantity } (card.id)}
          <li {@attach previewOnHover(game, card)}>
            {#if holds === 'copies'}<b class="figures">{quantity}×</b>{/if}
            <CardLine {game} {card} />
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
  .wide {
    grid-column: 1 / -1;
  }
  .wide ul {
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
