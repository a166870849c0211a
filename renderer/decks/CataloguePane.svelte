<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { counted } from '#shared/core/words.ts';
  import type { Card } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { CardSearch } from '#shared/decks/card-search.ts';
  import { type Deck, homeZone, quantityIn } from '#shared/decks/deck.ts';
  import type { DeckEdit } from '#shared/decks/edit.ts';
  import SearchField from '../ui/SearchField.svelte';
  import CardFilters, { type Filters, passes } from './CardFilters.svelte';
  import CardLine from './CardLine.svelte';

  interface Props {
    cards: CardIndex;
    deck: Deck;
    selected: Card | undefined;
    onselect: (card: Card) => void;
    onedit: (edit: DeckEdit) => void;
  }

  const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

  const { cards, deck, selected, onselect, onedit }: Props = $props();
  const search = $derived(new CardSearch(cards));
  let query = $state('');
  let filters = $state.raw<Filters>({});
  let list = $state<VListHandle>();

  /** Promos repeat other cards, so they make way for the originals. */
  const found = $derived.by(() => {
    const matches = search.find(query).filter((card) => passes(card, filters));
    return [
      ...matches.filter(({ id, originalId }) => id === originalId),
      ...matches.filter(({ id, originalId }) => id !== originalId),
    ];
  });
  const position = $derived(selected ? found.indexOf(selected) : -1);

  function moveTo(index: number): void {
    const card = found[Math.max(0, Math.min(found.length - 1, index))];
    if (!card) return;
    onselect(card);
    list?.scrollToIndex(found.indexOf(card), { align: 'nearest' });
  }

  function change(kind: 'add' | 'remove', card: Card): void {
    onedit({ kind, zone: homeZone(card), id: card.id, copies: 1 });
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const card = found[position];
    if (step) moveTo(position + step);
    else if (event.key === 'Enter' && card) change(event.shiftKey ? 'remove' : 'add', card);
    else return;
    event.preventDefault();
  }

  function onclick(event: MouseEvent, card: Card): void {
    onselect(card);
    const isOnPlus = event.target instanceof Element && event.target.closest('.plus') !== null;
    if (isOnPlus || event.detail === 2) change('add', card);
  }
</script>

<section aria-label="Catalogue">
  <div class="controls">
    <SearchField
      autofocus
      label="Search cards"
      aria-controls="catalogue"
      bind:value={
        () => query,
        (typed) => {
          query = typed;
          moveTo(0);
        }
      }
      {onkeydown}
    />
    <CardFilters
      {cards}
      bind:filters={
        () => filters,
        (chosen) => {
          filters = chosen;
          moveTo(0);
        }
      }
    />
  </div>

  <div class="results">
    {#if found.length > 0}
      <VList
        bind:this={list}
        data={found}
        getKey={({ id }) => id}
        itemSize={30}
        id="catalogue"
        role="listbox"
        aria-label="Cards"
        tabindex={0}
        {onkeydown}
      >
        {#snippet children(card, index)}
          {const copies = $derived(quantityIn(deck, homeZone(card), card.id))}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list takes the keys) -->
          <div
            class="row"
            role="option"
            aria-selected={card === selected}
            aria-setsize={found.length}
            aria-posinset={index + 1}
            onclick={(event) => onclick(event, card)}
          >
            <CardLine {card} />
            {#if copies > 0}<b class="figures" title="In the deck">×{copies}</b>{/if}
            <span class="id figures">{card.id}</span>
            <span class="plus" title="Add to the deck"><Plus size={14} /></span>
          </div>
        {/snippet}
      </VList>
    {:else}
      <p id="catalogue" class="soft none">No card matches. Try fewer words or filters.</p>
    {/if}
  </div>
  <p class="footer">{counted(found.length, 'card')} · Enter adds, Shift+Enter removes</p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .controls {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-1);
  }
  .results :global([role='listbox']) {
    outline-offset: -2px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 30px;
    padding: 0 var(--space-half) 0 var(--space-2);
  }
  .row:hover {
    background: var(--hover);
  }
  .row[aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  b {
    color: var(--accent);
    font-size: var(--text-xs);
  }
  .id,
  .footer {
    color: var(--ink-soft);
    font-size: 11px;
  }
  .plus {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    margin-left: calc(-1 * var(--space-half));
    border-radius: var(--radius);
    color: var(--ink-soft);
    cursor: pointer;
  }
  .plus:hover {
    background: var(--accent);
    color: var(--on-accent);
  }
  .none,
  .footer {
    padding: var(--space-1) var(--space-2);
  }
  .footer {
    border-top: 1px solid var(--line);
  }
</style>
