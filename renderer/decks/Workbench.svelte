<!-- SdA's layout: the catalogue on the left, the selected card in the middle, the deck on the right. -->
<script lang="ts">
  import type { DeckView } from '#shared/calls/decks.ts';
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { LOTR } from '#shared/cards/lotr/definition.ts';
  import { checkDeck } from '#shared/decks/legality/check.ts';
  import { formatsOf } from '#shared/decks/legality/deck-formats.ts';
  import { formatFor } from '#shared/decks/legality/fit.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { claimRoutes } from '../core/navigation.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import CardPane from './CardPane.svelte';
  import CataloguePane from './CataloguePane.svelte';
  import DeckPane from './DeckPane.svelte';
  import LegalityPanel from './LegalityPanel.svelte';
  import { OwnedCards } from './owned-cards.svelte.ts';
  import type { OnEdit } from './pane.ts';

  interface Props {
    view: DeckView;
    game: CardGame;
    onedit: OnEdit;
    onformat: (code: string | null) => unknown;
    onfellowship: (ids: string[]) => unknown;
  }

  const TABS = (['Deck', 'Stats', 'Odds', 'Hands', 'Versions'] as const).map((name) => ({
    value: name,
    label: name,
  }));

  const { view, game, onedit, onformat, onfellowship }: Props = $props();
  const owned = new OwnedCards(() => game);
  const ownFormats = new Live(['deck-rules'], () => call('decks:own-formats', { cardGameId: game.id }));

  const deck = $derived(view.deck);
  const formats = $derived(formatsOf(game, ownFormats.value));
  const format = $derived(formatFor(deck, view.formatCode, formats, game));
  const isChosen = $derived(format.code === view.formatCode);
  const violations = $derived(checkDeck(deck, format, game));
  const atFault = $derived(new Set(violations.flatMap((violation) => violation.cards)));

  let picked = $state.raw<Card>();
  const selected = $derived(game.get((picked ?? deck.entries[0])?.id ?? ''));
  // Without `selected`, or each key of a search would have every pane look at the whole deck again.
  const pane = $derived({ game, deck, onedit, onselect: (card: Card): void => void (picked = card) });

  let catalogue: CataloguePane;
  let isGrid = $state(false);
  let tab = $state<(typeof TABS)[number]['value']>('Deck');
  let editsRules = $state(false);
  let otherCard = $state.raw<{ cardId: string; cardGameId: string }>();

  // A card that is looked up from here is one to add to this deck, if it is of its game.
  claimRoutes(({ tool, path: [page, cardId, cardGameId = LOTR.id] }) => {
    if (tool !== 'decks' || page !== 'card' || cardId === undefined) return false;
    if (cardGameId === game.id) catalogue.lookFor(cardId);
    else otherCard = { cardId, cardGameId };
    return true;
  });
</script>

<div class={['panes', { wide: isGrid }]}>
  <CataloguePane
    bind:this={catalogue}
    bind:isGrid
    {...pane}
    {selected}
    owned={owned.counts}
    {formats}
    {format}
    {isChosen}
  />
  <CardPane {...pane} {selected} {owned} format={isChosen ? format : undefined} />
  <div class="right">
    <div class="tabs">
      <Segmented label="View" value={tab} options={TABS} onchange={(to) => (tab = to)} />
    </div>
    {#if tab === 'Deck'}
      <DeckPane {...pane} {selected} {format} {atFault} />
    {:else}
      {const shown = $derived(tab)}
      {#await import('./insight/InsightPane.svelte') then { default: InsightPane }}
        <InsightPane tab={shown} {view} {game} onselect={pane.onselect} {onfellowship} />
      {/await}
    {/if}
    <LegalityPanel
      {...pane}
      {selected}
      deckId={view.id}
      {formats}
      {format}
      {isChosen}
      {violations}
      {onformat}
      onsearch={(query) => catalogue.lookFor(query)}
      onrules={() => (editsRules = true)}
    />
  </div>
</div>

{#if editsRules}
  {#await import('./rules/RulesDialog.svelte') then { default: RulesDialog }}
    <RulesDialog
      {game}
      own={ownFormats}
      startCode={format.code}
      onchoose={onformat}
      onclose={() => (editsRules = false)}
    />
  {/await}
{/if}
{#if otherCard}
  {const wanted = $derived(otherCard)}
  {#await import('./FoundCard.svelte') then { default: FoundCard }}
    <FoundCard {...wanted} onclose={() => (otherCard = undefined)} />
  {/await}
{/if}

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
  /* Positioned, so that a change beside it does not paint it anew. */
  .right {
    --gain: light-dark(#1f6134, #8fd6a0);
    position: relative;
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
