<!-- SdA's layout: the catalogue on the left, the selected card in the middle, the deck on the right. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import type { Card } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { applyEdit, type DeckEdit } from '#shared/decks/edit.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import CardPane from './CardPane.svelte';
  import CataloguePane from './CataloguePane.svelte';
  import DeckHeader from './DeckHeader.svelte';
  import DeckPane from './DeckPane.svelte';

  interface Props {
    deckId: string;
    cards: CardIndex;
  }

  const { deckId, cards }: Props = $props();
  const live = new Live(['decks'], () => call('decks:get', { deckId }));
  const view = $derived(live.value);

  let picked = $state.raw<Card>();
  const selected = $derived(picked ?? cards.get(view?.deck.entries[0]?.id ?? ''));

  function onselect(card: Card): void {
    picked = card;
  }

  function onedit(edit: DeckEdit): void {
    if (!view) return;
    const expected = { ...view, deck: applyEdit(view.deck, edit, cards), canUndo: true };
    void live.change(expected, call('decks:edit', { deckId, edit }));
  }
</script>

{#if view}
  <div class="builder">
    <DeckHeader {view} {cards} />
    <div class="panes">
      <CataloguePane {cards} deck={view.deck} {selected} {onselect} {onedit} />
      <CardPane {cards} deck={view.deck} card={selected} {onselect} {onedit} />
      <DeckPane {cards} deck={view.deck} {selected} {onselect} {onedit} />
    </div>
  </div>
{:else if view === null}
  <div class="builder">
    <EmptyState icon={Layers} title="This deck was removed" text="Its file, if it has one, is untouched.">
      <Button kind="primary" onclick={() => call('library:restore', { kind: 'decks', id: deckId })}>
        Bring it back
      </Button>
    </EmptyState>
  </div>
{/if}

<style>
  .builder {
    display: flex;
    flex-direction: column;
    min-width: 880px;
    height: 100%;
    min-height: 480px;
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(264px, 26%, 440px) clamp(216px, 21%, 360px) minmax(0, 1fr);
    min-height: 0;
  }
</style>
