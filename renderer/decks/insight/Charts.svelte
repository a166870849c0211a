<!-- The draw deck by cost, type and faction, or by any other column. Its sides are drawn to one scale. -->
<script lang="ts">
  import type { CardGame } from '#shared/cards/card-game.ts';
  import type { Field } from '#shared/cards/definition.ts';
  import { fieldTitle } from '#shared/cards/field-title.ts';
  import { counted } from '#shared/core/words.ts';
  import { copiesIn, type Deck } from '#shared/decks/deck.ts';
  import { curveOf, type Share, sharesBy } from '#shared/decks/insight/stats.ts';
  import { layoutOf, zoneOf } from '#shared/decks/layout.ts';
  import { cardsInOrder } from '#shared/decks/order.ts';
  import BarChart from '../../ui/BarChart.svelte';
  import Select from '../../ui/Select.svelte';

  interface Props {
    deck: Deck;
    game: CardGame;
  }

  interface Chart {
    title: string;
    bars: Share[];
  }

  const { deck, game }: Props = $props();
  let furtherKey = $state('');
  const sides = $derived(
    layoutOf(game).drawZones.map((zone) => ({
      name: zoneOf(game, zone).label,
      lines: cardsInOrder(deck, zone, game),
    })),
  );
  const usual = $derived((['cost', 'type', 'faction'] as const).flatMap((role) => game.field(role) ?? []));
  const others = $derived(
    game.definition.fields.filter((field) => field.kind !== 'text' && !usual.includes(field)),
  );
  const fields = $derived([...usual, ...others.filter(({ key }) => key === furtherKey)]);

  function chartsOf(field: Field): Chart[] {
    return sides.map(({ lines }) => {
      const curve = field.kind === 'number' ? curveOf(lines, field, game) : null;
      if (curve) return { title: `${fieldTitle(field)} · mean ${curve.mean.toFixed(1)}`, bars: curve.bars };
      const bars = field.kind === 'number' ? [] : sharesBy(lines, field, game);
      return {
        title: fieldTitle(field),
        bars: field.role === 'faction' ? bars : bars.map(({ label, value }) => ({ label, value })),
      };
    });
  }
</script>

<div class="sides" style:--sides={sides.length}>
  {#each sides as { name, lines } (name)}
    <div class="heading">
      <h2>{name}</h2>
      <span class="soft figures">{counted(copiesIn(lines), 'card')}</span>
    </div>
  {/each}
  {#each fields as field (field.key)}
    {const charts = $derived(chartsOf(field))}
    {const max = $derived(Math.max(...charts.flatMap(({ bars }) => bars.map(({ value }) => value))))}
    {#each charts as { title, bars }, side (side)}
      <div>
        {#if bars.length > 0}
          <h3 class="eyebrow">{title}</h3>
          <BarChart
            --chart-height="96px"
            upright={field.kind === 'number'}
            label="{sides[side]?.name} by {fieldTitle(field).toLowerCase()}"
            {bars}
            {max}
          />
        {/if}
      </div>
    {/each}
  {/each}
</div>
{#if sides.every(({ lines }) => lines.length === 0)}
  <p class="soft">No cards yet.</p>
{:else if others.length > 0}
  <Select
    label="Also chart"
    value={furtherKey}
    options={[
      { value: '', label: 'Nothing more' },
      ...others.map((field) => ({ value: field.key, label: fieldTitle(field) })),
    ]}
    onchange={(key) => (furtherKey = key)}
  />
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(var(--sides), minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
  }
  h3 {
    margin: var(--space-1) 0;
  }
</style>
