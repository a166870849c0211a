<script lang="ts">
  import type { DeckView } from '#shared/calls/decks.ts';
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import { drawDeck } from '#shared/decks/insight/draw-deck.ts';
  import Fellowship from './Fellowship.svelte';
  import OddsView from './OddsView.svelte';
  import SampleHand from './SampleHand.svelte';
  import Charts from './Charts.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    tab: 'Stats' | 'Odds' | 'Hands' | 'Versions';
    view: DeckView;
    game: CardGame;
    onselect: (card: Card) => void;
    onfellowship: (ids: string[]) => unknown;
  }

  const { tab, view, game, onselect, onfellowship }: Props = $props();
  const pile = $derived(drawDeck(view.deck, view.fellowship, game));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label={tab} tabindex="0">
  {#if tab === 'Stats'}
    <Charts deck={view.deck} {game} />
  {:else if tab === 'Versions'}
    <Versions {view} {game} {onselect} />
  {:else}
    {#if pile.length === 0}
      <p class="soft">Add cards to the draw deck, and see here what you are likely to draw.</p>
    {:else if tab === 'Odds'}
      <OddsView {pile} {game} />
    {:else}
      <SampleHand {pile} {game} {onselect} />
    {/if}
    {#if isLotr(game)}<Fellowship
        deck={view.deck}
        fellowship={view.fellowship}
        {game}
        onchange={onfellowship}
      />{/if}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    container-type: inline-size;
    padding: 12px var(--space-2) var(--space-2);
    overflow-y: auto;
    outline-offset: -2px;
  }
  section :global(.heading) {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1);
    padding-bottom: var(--space-half);
    border-bottom: 1px solid var(--line-strong);
  }
  section :global(.heading h2) {
    font-size: 1rem;
  }
</style>
