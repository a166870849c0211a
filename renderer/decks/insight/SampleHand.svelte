<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { freshSeed, seededRandom } from '#shared/core/random.ts';
  import { type Card, fullName } from '#shared/decks/card.ts';
  import { type Copies, HAND_SIZE } from '#shared/decks/insight/draw-deck.ts';
  import { deal } from '#shared/decks/insight/hands.ts';
  import Button from '../../ui/Button.svelte';
  import CardPicture from '../../cards/CardPicture.svelte';

  interface Props {
    pile: Copies[];
    game: CardGame;
    onselect: (card: Card) => void;
  }

  const { pile, game, onselect }: Props = $props();
  let seed = $state(freshSeed());
  let count = $state(HAND_SIZE);
  const hand = $derived(deal(pile, count, seededRandom(seed)));
  const shadow = $derived(hand.filter(({ side }) => side === 'Shadow').length);
</script>

<div class="actions">
  <Button kind="primary" icon={Shuffle} onclick={() => ([seed, count] = [freshSeed(), HAND_SIZE])}>
    New hand
  </Button>
  <Button icon={Plus} disabled={hand.length < count} onclick={() => count++}>Draw one</Button>
  <p class="soft figures" role="status">{hand.length - shadow} Free Peoples, {shadow} Shadow</p>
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
