<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { freshSeed, seededRandom } from '#shared/core/random.ts';
  import type { Copies } from '#shared/decks/deck.ts';
  import { deal } from '#shared/decks/insight/hands.ts';
  import { sharesBy } from '#shared/decks/insight/stats.ts';
  import { layoutOf, zoneOf } from '#shared/decks/layout.ts';
  import CardPicture from '../../cards/CardPicture.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    game: CardGame;
    pile: Copies[];
    onselect: (card: Card) => void;
  }

  const { game, pile, onselect }: Props = $props();
  const layout = $derived(layoutOf(game));
  let seed = $state(freshSeed());
  let further = $state(0);
  const count = $derived(layout.handSize + further);
  const hand = $derived(deal(pile, count, seededRandom(seed)));
  /** By side where a deck has several, and otherwise by type. */
  const shares = $derived(
    layout.drawZones.length > 1
      ? layout.drawZones.map((zone) => ({
          label: zoneOf(game, zone).label,
          value: hand.filter((card) => layout.homeZone(card) === zone).length,
        }))
      : sharesBy(
          hand.map((card) => ({ card, quantity: 1 })),
          'type',
          game,
        ),
  );
</script>

<div class="actions">
  <Button kind="primary" icon={Shuffle} data-repeats onclick={() => ([seed, further] = [freshSeed(), 0])}>
    New hand
  </Button>
  <Button icon={Plus} disabled={hand.length < count} data-repeats onclick={() => further++}>Draw one</Button>
  <p class="soft figures" role="status">{shares.map(({ label, value }) => `${value} ${label}`).join(', ')}</p>
</div>
<ul aria-label="Sample hand">
  {#each hand as card, index (index)}
    <li>
      <button type="button" title={fullName(card)} onclick={() => onselect(card)}>
        <CardPicture small {game} {card} />
      </button>
    </li>
  {/each}
</ul>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  p {
    margin-left: auto;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(116px, 22%), 1fr));
    gap: var(--space-1);
  }
  button {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    contain: size layout;
    border-radius: var(--radius);
  }
</style>
