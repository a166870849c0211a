<script lang="ts" module>
  import { NO_TURNS, type Turns } from '#shared/randomizer/turn-order.ts';

  /** Outside the component, so that a look at the table does not end the game. The latest state is last. */
  let game = $state.raw<{ cards: string; past: Turns[] }>({ cards: '', past: [] });
</script>

<script lang="ts">
  import { freshSeed, seededRandom } from '#shared/core/random.ts';
  import { counted } from '#shared/core/words.ts';
  import { nextTurn, shuffleBack } from '#shared/randomizer/turn-order.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { cards, onclose }: { cards: string[]; onclose: () => void } = $props();
  const random = seededRandom(freshSeed());
  const past = $derived(game.cards === cards.join() ? game.past : []);
  const turns = $derived(past.at(-1) ?? NO_TURNS);
  const current = $derived(turns.turned.at(-1));
  let isPeeking = $state(false);

  const toneOf = (card: string | undefined): string =>
    card ? `seat-${([...new Set(cards)].indexOf(card) % 12) + 1}` : '';

  function go(states: Turns[]): void {
    game = { cards: cards.join(), past: states };
    isPeeking = false;
  }
</script>

<Dialog title="Turn order" {onclose} --dialog-width="620px">
  <div class="turn" data-tone={toneOf(current)} role="status">
    <p>
      {turns.round > 0
        ? `Round ${turns.round} · ${counted(turns.deck.length, 'card')} left`
        : counted(cards.length, 'card')}
    </p>
    <strong>{current ?? 'Ready'}</strong>
    <p>{isPeeking ? `Next: ${turns.deck[0] ?? ''}` : ''}</p>
  </div>
  <ul aria-label="Turned this round">
    {#each turns.turned as card, place (place)}
      <li data-tone={toneOf(card)}>
        <button
          type="button"
          aria-label="Shuffle {card} back"
          onclick={() => go([...past, shuffleBack(turns, place, random)])}
        >
          {card}
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    <p class="soft">Click a turned card to shuffle it back.</p>
    <Button kind="quiet" disabled={turns.deck.length === 0} onclick={() => (isPeeking = !isPeeking)}>
      Peek
    </Button>
    <Button kind="quiet" data-repeats disabled={past.length === 0} onclick={() => go(past.slice(0, -1))}>
      Back
    </Button>
    <Button kind="quiet" disabled={past.length === 0} onclick={() => go([...past, NO_TURNS])}>
      Start again
    </Button>
  </div>
  {#snippet actions()}
    <Button autofocus kind="primary" onclick={() => go([...past, nextTurn(turns, cards, random)])}>
      Next turn
    </Button>
  {/snippet}
</Dialog>

<style>
  .turn {
    display: grid;
    grid-template-rows: 1.5em auto 1.5em;
    place-items: center;
    padding: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--tone);
    color: #fff;
  }
  strong {
    font: 600 min(4.5rem, 12vh) / 1.5 var(--serif);
    text-align: center;
  }
  ul,
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-half);
    min-height: 32px;
  }
  li button {
    padding: var(--space-half) var(--space-1);
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: var(--tone-wash);
    font-size: var(--text-s);
  }
  .row p {
    flex: 1;
    font-size: var(--text-s);
  }
</style>
