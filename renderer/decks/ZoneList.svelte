<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { type Card, fullName } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import {
    countIn,
    type Deck,
    isDrawZone,
    SITES_IN_A_DECK,
    type Zone,
    ZONE_NAMES,
  } from '#shared/decks/deck.ts';
  import type { DeckEdit } from '#shared/decks/edit.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import IconButton from '../ui/IconButton.svelte';
  import CardLine from './CardLine.svelte';

  interface Props {
    cards: CardIndex;
    deck: Deck;
    zone: Zone;
    /** Shown while the zone is empty. */
    hint: string;
    selected: Card | undefined;
    onselect: (card: Card) => void;
    onedit: (edit: DeckEdit) => void;
  }

  const { cards, deck, zone, hint, selected, onselect, onedit }: Props = $props();
  const lines = $derived(cardsInOrder(deck, zone, cards));
</script>

<div role="group" aria-label={ZONE_NAMES[zone]}>
  <h2>
    {ZONE_NAMES[zone]}
    <span class="count figures">{countIn(deck, zone)}{zone === 'site' ? ` of ${SITES_IN_A_DECK}` : ''}</span>
  </h2>
  <ul class={{ sites: zone === 'site' }}>
    {#each lines as { card, quantity } (card.id)}
      {const edit = $derived({ zone, id: card.id, copies: 1 })}
      <li class={{ selected: card === selected }}>
        <button type="button" onclick={() => onselect(card)}>
          {#if isDrawZone(zone)}<b class="figures">{quantity}×</b>{/if}
          <CardLine {card} />
        </button>
        <span class="steps">
          <IconButton
            small
            icon={isDrawZone(zone) ? Minus : X}
            label="Remove {fullName(card)}"
            onclick={() => onedit({ kind: 'remove', ...edit })}
          />
          {#if isDrawZone(zone)}
            <IconButton
              small
              icon={Plus}
              label="Add {fullName(card)}"
              onclick={() => onedit({ kind: 'add', ...edit })}
            />
          {/if}
        </span>
      </li>
    {/each}
  </ul>
  {#if lines.length === 0}<p class="soft">{hint}</p>{/if}
</div>

<style>
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-half);
    padding-bottom: var(--space-half);
    border-bottom: 1px solid var(--line-strong);
    font-size: 1rem;
  }
  .count {
    color: var(--accent);
    font-family: var(--sans);
  }
  .sites {
    columns: 176px 3;
    column-gap: var(--space-1);
  }
  li,
  button {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }
  li {
    break-inside: avoid;
  }
  li:hover {
    background: var(--hover);
  }
  li.selected {
    background: var(--accent-wash);
  }
  button {
    flex: 1;
    gap: var(--space-1);
    min-width: 0;
    height: 26px;
    padding-left: var(--space-half);
  }
  b {
    min-width: 18px;
    font-size: var(--text-s);
    text-align: right;
  }
  .steps {
    display: flex;
    opacity: 0;
  }
  li:is(:hover, :focus-within, .selected) .steps {
    opacity: 1;
  }
</style>
