<!-- SdA's layout: the catalogue on the left, the selected card in the middle, the deck on the right. -->
<script lang="ts">
  import type { DeckView } from '#shared/calls/decks.ts';
  import type { Card } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import type { DeckEdit } from '#shared/decks/edit.ts';
  import { checkDeck } from '#shared/decks/legality/check.ts';
  import { formatFor } from '#shared/decks/legality/fit.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { claimRoutes, splitCard } from '../core/navigation.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import CardPane from './CardPane.svelte';
  import CataloguePane from './catalogue/CataloguePane.svelte';
  import DeckPane from './DeckPane.svelte';
  import LegalityPanel from './LegalityPanel.svelte';

  interface Props {
    view: DeckView;
    cards: CardIndex;
    onedit: (edit: DeckEdit) => void;
    onformat: (code: string | null) => void;
    onfellowship: (ids: string[]) => void;
  }

  const TABS = (['Deck', 'Stats', 'Odds', 'Hands', 'Versions'] as const).map((name) => ({
    value: name,
    label: name,
  }));

  const { view, cards, onedit, onformat, onfellowship }: Props = $props();
  const liveOwned = new Live(['collections'], () => call('collection:counts', {}));
  const owned = $derived(liveOwned.value ?? {});

  const deck = $derived(view.deck);
  const format = $derived(formatFor(deck, view.formatCode, cards));
  const isChosen = $derived(format.code === view.formatCode);
  const violations = $derived(checkDeck(deck, format, cards));
  const atFault = $derived(new Set(violations.flatMap((violation) => violation.cards)));

  let picked = $state.raw<{ id: string }>();
  const selected = $derived(cards.get((picked ?? deck.entries[0])?.id ?? ''));
  const onselect = (card: { id: string }): void => void (picked = card);

  let catalogue: CataloguePane;
  let isGrid = $state(false);
  let tab = $state<(typeof TABS)[number]['value']>('Deck');

  // A card that is looked up from here is one to add to this deck.
  claimRoutes((to) => {
    const { cardId } = splitCard(to);
    if (to.tool !== 'decks' || cardId === undefined) return false;
    catalogue.lookFor(cardId);
    return true;
  });

  function onown({ id }: Card, count: number): void {
    void liveOwned.change({ ...owned, [id]: count }, call('collection:set-count', { cardId: id, count }));
  }
</script>

<div class={['panes', { wide: isGrid }]}>
  <CataloguePane
    bind:this={catalogue}
    bind:isGrid
    {cards}
    {deck}
    {selected}
    {onselect}
    {onedit}
    owned={liveOwned.value}
    {format}
    {isChosen}
  />
  <CardPane
    {cards}
    {deck}
    {selected}
    {onselect}
    {onedit}
    {owned}
    {onown}
    format={isChosen ? format : undefined}
  />
  <div class="right">
    <div class="tabs">
      <Segmented label="View" value={tab} options={TABS} onchange={(to) => (tab = to)} />
    </div>
    {#if tab === 'Deck'}
      <DeckPane {cards} {deck} {selected} {onselect} {onedit} {format} {atFault} />
    {:else}
      {const shown = $derived(tab)}
      {#await import('./insight/InsightPane.svelte') then { default: InsightPane }}
        <InsightPane tab={shown} {view} {cards} {onselect} {onfellowship} />
      {/await}
    {/if}
    <LegalityPanel
      {view}
      {cards}
      {format}
      {isChosen}
      {violations}
      {onedit}
      {onformat}
      {onselect}
      onsearch={(query) => catalogue.lookFor(query)}
    />
  </div>
</div>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template:
      minmax(0, 1fr) / var(--catalogue, clamp(264px, 26%, 440px)) clamp(216px, 21%, 360px)
      minmax(0, 1fr);
    min-height: 0;
  }
  .wide {
    --catalogue: clamp(264px, 79% - 420px, 46%);
  }
  .right {
    --gain: light-dark(#1f6134, #8fd6a0);
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .tabs {
    padding: var(--space-2) var(--space-2) var(--space-half);
  }
  .right > :global(:last-child) {
    margin-top: auto;
  }
</style>
