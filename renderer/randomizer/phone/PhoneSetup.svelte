<!-- The cards by the box that they are in, and the checklist. A tick shows on every phone. -->
<script lang="ts">
  import type { PhoneViewProps } from '#shared/calls/phone-page.ts';
  import { cardLine, checklistOf, extraLine } from '#shared/randomizer/setup/checklist.ts';
  import { sortCards } from '#shared/randomizer/sort.ts';
  import Coin from '../../ui/Coin.svelte';
  import { lookOf } from '../card-look.ts';
  import { tilesOf } from '../extra-tiles.ts';

  interface Line {
    id: string;
    heading: string;
    title: string;
    detail: string;
    tone?: string;
    price?: string;
    count?: number | null;
  }

  const { shown, content, pending, onedit }: PhoneViewProps<'setup'> = $props();
  const { setup, priceName } = $derived(content);
  const lines: Line[] = $derived([
    ...sortCards(setup.cards, 'expansion').map((card) => ({
      id: cardLine(card),
      heading: card.box || 'Cards',
      title: card.title,
      price: card.price,
      detail: card.seat ? `Player ${card.seat}` : card.types.join(' · '),
      tone: lookOf(card.types).tone,
    })),
    ...tilesOf(setup.extras)
      .filter(({ extra }) => extra.kind !== 'deck')
      .map(({ extra, caption, ...tile }) => ({
        ...tile,
        id: extraLine(extra),
        heading: caption,
        price: extra.price,
      })),
    ...checklistOf(setup).map((line) => ({ ...line, heading: 'Checklist' })),
  ]);
  const ticked = $derived(lines.filter(({ id }) => isTicked(id)).length);

  function isTicked(id: string): boolean {
    const own = pending.filter((edit) => edit.kind === 'tick').find((edit) => edit.id === id);
    return own?.isTicked ?? shown.ticked.includes(id);
  }
</script>

<div class="flow">
  {#if setup.players > 1}<p class="first">Player {setup.first} of {setup.players} begins</p>{/if}
  {#each Map.groupBy(lines, ({ heading }) => heading) as [heading, group] (heading)}
    <h2 class="eyebrow">{heading}</h2>
    <ul>
      {#each group as { id, title, detail, tone, price, count }, place (place)}
        <li data-tone={tone}>
          <label>
            {#if price}<Coin label={priceName} value={price} />{/if}
            <span class="words">
              <b class={{ isCard: tone !== undefined }}>{title}</b>
              {#if detail}<small>{detail}</small>{/if}
            </span>
            {#if count}<strong class="figures">{count}</strong>{/if}
            <input
              type="checkbox"
              bind:checked={() => isTicked(id), (now) => onedit({ kind: 'tick', id, isTicked: now }, title)}
            />
          </label>
        </li>
      {/each}
    </ul>
  {/each}
</div>
<div class="bar">
  <label class="progress">
    {ticked === lines.length ? 'All on the table' : `${ticked} of ${lines.length} on the table`}
    <progress max={lines.length} value={ticked}></progress>
  </label>
</div>

<style>
  .first {
    color: var(--accent);
    font: 600 var(--text-l) var(--serif);
    text-align: center;
  }
  h2 {
    margin: var(--space-half) var(--space-half) calc(-1 * var(--space-half));
  }
  ul {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li label {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 56px;
    padding: 6px var(--space-2) 6px 12px;
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
  b {
    font-weight: 550;
  }
  .isCard {
    color: var(--tone-ink);
    font: 600 1.1875rem / 1.2 var(--serif);
  }
  small {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
  strong {
    flex: none;
  }
  input {
    flex: none;
    width: 26px;
    height: 26px;
    accent-color: var(--accent);
  }
  li:has(:checked) {
    background: var(--ground);
  }
  li:has(:checked) b {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .progress {
    flex: 1;
    padding: var(--space-half) var(--space-half) var(--space-half) 0;
    font-weight: 600;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
