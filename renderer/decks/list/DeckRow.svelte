<script lang="ts">
  import { deckWindow } from '#shared/decks/routes.ts';
  import { show } from '../../core/navigation.svelte.ts';
  import { type DeckRowData, factionsOf } from './rows.ts';

  interface Props {
    row: DeckRowData;
    hasLead: boolean;
    place: number;
    ticked: boolean;
    ontick: (on: boolean) => void;
  }

  const { row, hasLead, place, ticked, ontick }: Props = $props();
  const { facts } = $derived(row);
  const labels = $derived(
    [...row.tags, row.built && 'built', row.edited && 'not saved to its file'].filter(Boolean).join(' · '),
  );
</script>

<div class={['line', { ticked }]} role="row" aria-rowindex={place}>
  <div role="cell">
    <input type="checkbox" aria-label="Select {row.name}" bind:checked={() => ticked, ontick} />
  </div>
  <div role="rowheader">
    <button type="button" onclick={() => show(deckWindow(row.id))}>
      <span class="name one-line">{row.name}</span>
      {#if labels}<span class="soft one-line">{labels}</span>{/if}
    </button>
  </div>
  <div role="cell" class="pair">
    <span class="one-line">{hasLead ? facts?.lead?.title : facts?.size}</span>
    <span class="soft one-line">{facts?.lead?.subtitle}</span>
  </div>
  <div role="cell" class="factions" title={factionsOf(row)}>
    {#each facts?.factions ?? [] as { label, tone } (label)}<span data-tone={tone}>{label}</span>{/each}
  </div>
  <div role="cell" class="pair" title={facts?.legalIn.join('\n')}>
    {#if facts?.legalIn.length === 0}<span class="soft">No format</span>{/if}
    <span class="one-line">{facts?.legalIn[0]}</span>
    {#if facts && facts.legalIn.length > 1}<span class="soft">and {facts.legalIn.length - 1} more</span>{/if}
  </div>
  <div
    role="cell"
    class={['number figures', { bad: facts?.problems.length }]}
    title={facts?.problems.join('\n')}
  >
    {facts?.problems.length}
  </div>
  <div role="cell" class="number figures">{row.missing}</div>
</div>

<style>
  .line {
    height: 52px;
    font-size: var(--text-s);
  }
  .line:hover {
    background: var(--hover);
  }
  .line.ticked {
    background: var(--accent-wash);
  }
  button,
  .pair {
    display: grid;
    align-content: center;
    width: 100%;
    line-height: 1.3;
  }
  button {
    height: 48px;
  }
  .name {
    font: 600 0.9375rem / 1.3 var(--serif);
  }
  .factions {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-half);
    max-height: 40px;
    overflow: hidden;
  }
  .factions span {
    padding: 0 6px;
    border-radius: 4px;
    background: var(--tone-wash);
    color: var(--tone-ink);
    font: 600 11px / 19px var(--sans);
  }
  .number {
    text-align: right;
  }
  .bad {
    color: var(--danger);
    font-weight: 650;
  }
</style>
