<script lang="ts">
  import type { DeckView } from '#shared/calls/decks.ts';
  import type { Card } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { drawDeck } from '#shared/decks/insight/draw-deck.ts';
  import Fellowship from './Fellowship.svelte';
  import OddsView from './OddsView.svelte';
  import SampleHand from './SampleHand.svelte';
  import SideCharts from './SideCharts.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    tab: 'Stats' | 'Odds' | 'Hands' | 'Versions';
    view: DeckView;
    cards: CardIndex;
    onselect: (card: Card) => void;
    onfellowship: (ids: string[]) => void;
  }

  const { tab, view, cards, onselect, onfellowship }: Props = $props();
  const pile = $derived(drawDeck(view.deck, view.fellowship, cards));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label={tab} tabindex="0">
  {#if tab === 'Stats'}
    <SideCharts deck={view.deck} {cards} />
  {:else if tab === 'Versions'}
    <Versions {view} {cards} {onselect} />
  {:else}
    {#if pile.length === 0}
      <p class="soft">Add cards to the draw deck, and see here what you are likely to draw.</p>
    {:else if tab === 'Odds'}
      <OddsView {pile} />
    {:else}
      <SampleHand {pile} game={cards} {onselect} />
    {/if}
    <Fellowship deck={view.deck} fellowship={view.fellowship} {cards} onchange={onfellowship} />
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
