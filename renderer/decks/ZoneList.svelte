<script lang="ts">
  import { copiesIn, countIn } from '#shared/decks/deck.ts';
  import type { Zone } from '#shared/decks/layout.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import type { PaneProps } from './pane.ts';
  import ZoneRow from './ZoneRow.svelte';

  interface Props extends PaneProps {
    zone: Zone;
    /** Whether it has the pane's whole width, and flows in columns. */
    isWide: boolean;
    atFault: ReadonlySet<string>;
  }

  const { zone, isWide, atFault, ...props }: Props = $props();
  const { game, deck } = $derived(props);
  const lines = $derived(cardsInOrder(deck, zone.id, game));
  const byType = $derived(
    Map.groupBy(lines, ({ card }) => (zone.holds === 'copies' ? game.cell(card, 'type') : '')),
  );
</script>

<div role="group" aria-label={zone.label} class={{ wide: isWide, path: zone.holds === 'one-each' }}>
  <h2>
    {zone.label}
    <span class="count figures">{countIn(deck, zone.id)}{zone.size ? ` of ${zone.size}` : ''}</span>
  </h2>
  <div class="types">
    {#each byType as [type, ofType] (type)}
      {#if type}<h3 class="eyebrow">{type} <span class="figures">{copiesIn(ofType)}</span></h3>{/if}
      <ul>
        {#each ofType as { card, quantity } (card.id)}
          <ZoneRow
            {...props}
            {zone}
            {card}
            {quantity}
            isAtFault={zone.id !== 'maybe' && atFault.has(card.id)}
          />
        {/each}
      </ul>
    {/each}
  </div>
  {#if lines.length === 0}<p class="soft">
      {zone.hint ?? 'Search on the left, and press Enter to add a card.'}
    </p>{/if}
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
  .wide {
    grid-column: 1 / -1;
  }
  .wide .types {
    columns: 220px 2;
    column-gap: var(--space-2);
  }
  .path .types {
    columns: 176px 3;
    column-gap: var(--space-1);
  }
  h3 {
    display: flex;
    gap: var(--space-1);
    padding: 6px var(--space-half) 0;
    break-after: avoid;
  }
  h3 span {
    color: var(--accent);
  }
</style>
