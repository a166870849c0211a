<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import X from '@lucide/svelte/icons/x';
  import { fullName } from '#shared/decks/card.ts';
  import { countIn, isDrawZone, SITES_IN_A_DECK, type Zone, ZONE_NAMES } from '#shared/decks/deck.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import IconButton from '../ui/IconButton.svelte';
  import CardLine from '../cards/CardLine.svelte';
  import type { PaneProps } from './pane.ts';

  interface Props extends PaneProps {
    zone: Zone;
    /** Shown while the zone is empty. */
    hint: string;
    atFault: ReadonlySet<string>;
  }

  const { cards, deck, zone, hint, atFault, selected, onselect, onedit }: Props = $props();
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
          <CardLine game={cards} {card} />
          {#if atFault.has(card.id)}
            <span class="fault" role="img" aria-label="Breaks a rule" title="Breaks a rule">
              <TriangleAlert size={14} />
            </span>
          {/if}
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
  .fault {
    display: flex;
    color: var(--danger);
  }
  .steps {
    display: flex;
    opacity: 0;
  }
  li:is(:hover, :focus-within, .selected) .steps {
    opacity: 1;
  }
</style>
