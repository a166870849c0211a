<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { Card } from '#shared/cards/card.ts';
  import { quantityIn } from '#shared/decks/deck.ts';
  import { fitsZone, layoutOf, MAYBE, type Zone, zoneOf } from '#shared/decks/layout.ts';
  import { caveatOf } from '#shared/decks/legality/caveat.ts';
  import type { DeckFormat } from '#shared/decks/legality/deck-formats.ts';
  import CardView from '../cards/CardView.svelte';
  import { afterFrames } from '../core/frames.ts';
  import Button from '../ui/Button.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import type { OwnedCards } from './owned-cards.svelte.ts';
  import type { PaneProps } from './pane.ts';

  interface Props extends PaneProps {
    owned: OwnedCards;
    /** The format that the user chose, if any. */
    format: DeckFormat | undefined;
  }

  /** A game with more zones shows only those that hold the card; the deck's lists can move it to the others. */
  const FEW_ZONES = 4;

  const { game, deck, selected, owned, format, onselect, onedit }: Props = $props();
  /** It follows the choice a frame later, so that a search's list need not wait for it. */
  let followed = $state.raw(untrack(() => selected));
  const card = $derived(followed);
  const layout = $derived(layoutOf(game));
  /** Choosing another printing leaves the pane where it is. */
  const originalId = $derived(card?.originalId);

  $effect(() => {
    if (selected !== untrack(() => followed)) void afterFrames().then(() => (followed = selected));
  });

  function otherZones(of: Card): Zone[] {
    const others = layout.zones.filter(
      ({ id }) => id !== layout.homeZone(of) && id !== layout.leadZone && fitsZone(game, of, id),
    );
    return [
      ...others.filter(({ id }) => others.length < FEW_ZONES || quantityIn(deck, id, of.id) > 0),
      MAYBE,
    ];
  }

  const showTop: Attachment<HTMLElement> = (pane) => {
    if (originalId !== undefined) pane.scrollTop = 0;
  };

  function setCopies(of: Card, zone: string, wanted: number, run: string | undefined): void {
    const change = wanted - quantityIn(deck, zone, of.id);
    void onedit({ kind: change > 0 ? 'add' : 'remove', zone, id: of.id, copies: Math.abs(change) }, run);
  }
</script>

{#snippet copiesIn(of: Card, { id, holds }: Zone, label: string)}
  <div class="line">
    <span class="one-line">{label}</span>
    <Stepper
      {label}
      value={Math.max(0, quantityIn(deck, id, of.id))}
      max={holds === 'copies' ? 99 : 1}
      onchange={(wanted, run) => setCopies(of, id, wanted, run)}
    />
  </div>
{/snippet}

<section aria-label="Selected card" {@attach showTop}>
  {#if card}
    {const caveat = $derived(format && caveatOf(card, format, game))}
    {const lead = $derived(layout.leadZone ?? '')}
    <CardView {game} {card} {onselect}>
      {#if caveat}<p class="caveat">{caveat}</p>{/if}
      {@render copiesIn(card, zoneOf(game, layout.homeZone(card)), 'In the deck')}
      {#each otherZones(card) as zone (zone.id)}{@render copiesIn(card, zone, zone.label)}{/each}
      {#if game.isPrinted(card) && owned.counts}
        <div class="line">
          <span>You own</span>
          <Stepper
            label="You own"
            value={owned.counts[card.id] ?? 0}
            onchange={(count, run) => owned.set(card.id, count, run)}
          />
        </div>
      {/if}
      {#if fitsZone(game, card, lead) && lead !== layout.homeZone(card) && quantityIn(deck, lead, card.id) === 0}
        <Button onclick={() => onedit({ kind: 'add', zone: lead, id: card.id, copies: 1 })}>
          Make {zoneOf(game, lead).label}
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
    gap: var(--space-half);
    font-size: var(--text-s);
    font-weight: 550;
  }
</style>
