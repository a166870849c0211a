<script lang="ts">
  import { sum } from '#shared/core/numbers.ts';
  import { fullName } from '#shared/cards/card.ts';
  import type { LotrGame } from '#shared/cards/lotr/game.ts';
  import type { Deck } from '#shared/decks/deck.ts';
  import { STARTING_TWILIGHT } from '#shared/decks/lotr/layout.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import Chip from '../../ui/Chip.svelte';

  interface Props {
    deck: Deck;
    fellowship: string[];
    game: LotrGame;
    onchange: (ids: string[]) => unknown;
  }

  const MOST_COPIES = 4;

  const { deck, fellowship, game, onchange }: Props = $props();

  /** A chip for each copy that could start: one of a unique companion, several of any other. */
  const chips = $derived(
    cardsInOrder(deck, 'free-peoples', game)
      .filter(({ card }) => card.type === 'Companion')
      .flatMap(({ card, quantity }) =>
        Array.from({ length: Math.min(quantity, card.unique ? 1 : MOST_COPIES) }, (_, copy) => ({
          card,
          starts: copy < fellowship.filter((id) => id === card.id).length,
        })),
      ),
  );
  const cost = $derived(sum(chips.map(({ card, starts }) => (starts ? (card.twilight ?? 0) : 0))));

  function toggle(at: number): void {
    onchange(chips.filter(({ starts }, index) => starts !== (index === at)).map(({ card }) => card.id));
  }
</script>

{#if chips.length > 0}
  <div class="fellowship" role="group" aria-label="Starting fellowship">
    <div class="heading">
      <h2>Starting fellowship</h2>
      <span class="soft figures">{cost} of {STARTING_TWILIGHT} twilight</span>
    </div>
    <div class="chips">
      {#each chips as { card, starts }, index (index)}
        <Chip label="{fullName(card)} · {card.twilight}" pressed={starts} onclick={() => toggle(index)} />
      {/each}
    </div>
    <p class="soft">Those you pick start on the table, and are left out of odds and hands.</p>
  </div>
{/if}

<style>
  .fellowship {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-half);
  }
</style>
