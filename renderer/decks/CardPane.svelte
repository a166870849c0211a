<script lang="ts">
  import { type Card, isErrata } from '#shared/decks/card.ts';
  import { homeZone, isDrawZone, quantityIn } from '#shared/decks/deck.ts';
  import type { DeckFormat } from '#shared/decks/legality/formats.ts';
  import { poolOf } from '#shared/decks/legality/pool.ts';
  import type { Owned } from '#shared/cards/search/owned.ts';
  import Button from '../ui/Button.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import CardView from '../cards/CardView.svelte';
  import type { PaneProps } from './pane.ts';

  interface Props extends PaneProps {
    owned: Owned;
    /** The format that the user chose, if any. */
    format: DeckFormat | undefined;
    onown: (card: Card, count: number) => void;
  }

  const { cards, deck, selected: card, owned, format, onselect, onedit, onown }: Props = $props();

  function setCopies(of: Card, wanted: number): void {
    const zone = homeZone(of);
    const change = wanted - quantityIn(deck, zone, of.id);
    onedit({ kind: change > 0 ? 'add' : 'remove', zone, id: of.id, copies: Math.abs(change) });
  }
</script>

<section aria-label="Selected card">
  {#if card}
    {const zone = $derived(homeZone(card))}
    {const caveat = $derived(format && poolOf(format, cards).caveat(card))}
    <CardView game={cards} {card} {onselect}>
      {#if caveat}<p class="caveat">{caveat}</p>{/if}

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
      {#if !isErrata(card)}
        <div class="line">
          <span>You own</span>
          <Stepper label="You own" value={owned[card.id] ?? 0} onchange={(count) => onown(card, count)} />
        </div>
      {/if}
      {#if card.ringBearer && quantityIn(deck, 'ring-bearer', card.id) === 0}
        <Button onclick={() => onedit({ kind: 'add', zone: 'ring-bearer', id: card.id, copies: 1 })}>
          Make Ring-bearer
        </Button>
      {/if}
    </CardView>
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
    text-align: center;
  }
  .caveat {
    color: var(--danger);
    font-size: var(--text-s);
    font-weight: 550;
    text-align: center;
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 550;
  }
</style>
