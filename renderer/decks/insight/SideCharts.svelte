<script lang="ts">
  import { slug } from '#shared/core/fold.ts';
  import { counted } from '#shared/core/words.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { type Deck, ZONE_NAMES } from '#shared/decks/deck.ts';
  import { type Share, sideStats } from '#shared/decks/insight/stats.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import BarChart from '../../ui/BarChart.svelte';

  interface Props {
    deck: Deck;
    cards: CardIndex;
  }

  const { deck, cards }: Props = $props();
  const sides = $derived(
    (['free-peoples', 'shadow'] as const).map((zone) => ({
      name: ZONE_NAMES[zone],
      ...sideStats(cardsInOrder(deck, zone, cards)),
    })),
  );

  /** Both sides are drawn to one scale. */
  function largest(chart: 'curve' | 'cultures' | 'types'): number {
    return Math.max(...sides.flatMap((side): Share[] => side[chart]).map(({ value }) => value));
  }
</script>

<div class="sides">
  {#each sides as side (side.name)}
    <div class="side">
      <div class="heading">
        <h2>{side.name}</h2>
        <span class="soft figures">{counted(side.cards, 'card')}</span>
      </div>
      {#if side.meanCost === null}
        <p class="soft">No cards yet.</p>
      {:else}
        <h3 class="eyebrow">Twilight · mean {side.meanCost.toFixed(1)}</h3>
        <BarChart
          --chart-height="96px"
          upright
          label="{side.name} by twilight cost"
          bars={side.curve}
          max={largest('curve')}
        />
        <h3 class="eyebrow">Types</h3>
        <BarChart label="{side.name} by type" bars={side.types} max={largest('types')} />
        <h3 class="eyebrow">Cultures</h3>
        <BarChart
          label="{side.name} by culture"
          bars={side.cultures.map((bar) => ({ ...bar, tone: slug(bar.label) }))}
          max={largest('cultures')}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
  }
  .side {
    display: grid;
    grid-row: span 7;
    grid-template: subgrid / minmax(0, 1fr);
    align-items: start;
  }
  h3 {
    margin-top: var(--space-1);
  }
</style>
