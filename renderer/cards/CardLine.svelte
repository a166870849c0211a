<!-- A card on one line of a list: its cost in its colour, and its name. -->
<script lang="ts">
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';

  interface Props {
    game: CardGame;
    card: Card;
  }

  const { game, card }: Props = $props();
  const chip = $derived(game.chip(card));
  const after = $derived(
    `${card.subtitle && `, ${card.subtitle}`}${game.isPrinted(card) ? '' : ' (errata)'}`,
  );
</script>

<span
  class={['chip figures', { square: chip.isSquare }]}
  data-tone={game.tone(card)}
  title={game.describe(card)}
  aria-hidden="true"
>
  {chip.text}
</span>
<span class="name one-line">{card.title}<span class="subtitle">{after}</span></span>

<style>
  .chip {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--tone);
    color: #fff;
    font-size: 11px;
    font-weight: 650;
  }
  .square {
    border-radius: 4px;
  }
  .name {
    flex: 1;
    font-size: var(--text-s);
    font-weight: 550;
  }
  .subtitle {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
