<script lang="ts">
  import type { Card } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { type Deck, homeZone, isDrawZone, quantityIn } from '#shared/decks/deck.ts';
  import type { DeckEdit } from '#shared/decks/edit.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import LotrCardFace from './LotrCardFace.svelte';

  interface Props {
    cards: CardIndex;
    deck: Deck;
    card: Card | undefined;
    onselect: (card: Card) => void;
    onedit: (edit: DeckEdit) => void;
  }

  const { cards, deck, card, onselect, onedit }: Props = $props();
  const owned = new Live(['collections'], () => call('collection:counts', {}));

  function setCopies(of: Card, wanted: number): void {
    const zone = homeZone(of);
    const change = wanted - quantityIn(deck, zone, of.id);
    onedit({ kind: change > 0 ? 'add' : 'remove', zone, id: of.id, copies: Math.abs(change) });
  }

  function setOwned({ id }: Card, count: number): void {
    void owned.change({ ...owned.value, [id]: count }, call('collection:set-count', { cardId: id, count }));
  }
</script>

<section aria-label="Selected card">
  {#if card}
    {const versions = $derived(cards.versionsOf(card))}
    {const zone = $derived(homeZone(card))}
    <div class="face"><LotrCardFace {card} /></div>
    <p class="soft">{card.collectorInfo} · {cards.setName(card.set)}</p>

    <div class="line">
      <span>In the deck</span>
      <Stepper
        label="In the deck"
        value={Math.max(0, quantityIn(deck, zone, card.id))}
        max={isDrawZone(zone) ? 99 : 1}
        onchange={(wanted) => setCopies(card, wanted)}
      />
    </div>
    <!-- An errata version was never printed, so it cannot be owned. -->
    {#if cards.printings.includes(card)}
      <div class="line">
        <span>You own</span>
        <Stepper
          label="You own"
          value={owned.value?.[card.id] ?? 0}
          onchange={(count) => setOwned(card, count)}
        />
      </div>
    {/if}
    {#if card.ringBearer && quantityIn(deck, 'ring-bearer', card.id) === 0}
      <Button onclick={() => onedit({ kind: 'add', zone: 'ring-bearer', id: card.id, copies: 1 })}>
        Make Ring-bearer
      </Button>
    {/if}
    {#if versions.length > 1}
      <Select
        label="Printing"
        value={card.id}
        options={versions.map(({ id, printing }) => ({ value: id, label: `${id} · ${printing}` }))}
        onchange={(id) => onselect(cards.get(id) ?? card)}
      />
    {/if}
  {:else}
    <div class="face blank soft">Pick a card on the left to see it here.</div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2);
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }
  .face {
    flex: none;
    aspect-ratio: 5 / 7;
  }
  .blank {
    display: grid;
    place-items: center;
    padding: var(--space-3);
    border: 2px dashed var(--line);
    border-radius: var(--radius-l);
  }
  .soft {
    margin-bottom: var(--space-1);
    text-align: center;
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 550;
  }
</style>
