<!-- Always in view below the deck: its format, and every rule that it breaks there. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { DeckView } from '#shared/calls/decks.ts';
  import { counted } from '#shared/core/words.ts';
  import { type Card, fullName } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import type { DeckEdit } from '#shared/decks/edit.ts';
  import { bestFormat, legalFormats } from '#shared/decks/legality/fit.ts';
  import type { DeckFormat } from '#shared/decks/legality/formats.ts';
  import type { Rule, Violation } from '#shared/decks/legality/violation.ts';
  import { call } from '../core/bridge.ts';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';

  interface Props {
    view: DeckView;
    cards: CardIndex;
    format: DeckFormat;
    isChosen: boolean;
    violations: Violation[];
    onedit: (edit: DeckEdit) => void;
    onformat: (code: string | null) => void;
    onselect: (card: Card) => void;
    onsearch: (query: string) => void;
  }

  /** Where to find what a deck lacks. */
  const SEARCHES: Partial<Record<Rule, [label: string, query: string]>> = {
    'ring-bearer': ['Find a Ring-bearer', 'is:ring-bearer'],
    ring: ['Find a Ring', 'type:ring'],
    map: ['Find a Map', 'type:map'],
    'site-count': ['Find sites', 'type:site sort:site'],
  };

  const { view, cards, format, isChosen, violations, onedit, onformat, onselect, onsearch }: Props = $props();
  const legalIn = $derived(legalFormats(view.deck, cards));
  const elsewhere = $derived(legalIn.filter((other) => other !== format));
  const options = $derived([
    { value: '', label: `Best fit: ${(isChosen ? bestFormat(view.deck, cards) : format).name}` },
    ...cards.formats.map((one) => ({
      value: one.code,
      label: legalIn.includes(one) ? `${one.name} ✓` : one.name,
    })),
  ]);
  const isLegal = $derived(violations.length === 0);
  let isOpen = $state(true);

  /** The deck's lists cannot show a card whose card list has been removed. */
  function takeOut(ids: string[]): void {
    for (const { zone, id, quantity } of view.deck.entries) {
      if (ids.includes(id) && quantity > 0) onedit({ kind: 'remove', zone, id, copies: quantity });
    }
  }
</script>

<section aria-label="Legality" class={{ legal: isLegal }}>
  <header>
    {#if isLegal}<CircleCheck size={20} />{:else}<TriangleAlert size={20} />{/if}
    <h2 aria-live="polite">{isLegal ? 'Legal' : counted(violations.length, 'problem')}</h2>
    <Select
      hideLabel
      label="Format"
      value={isChosen ? format.code : ''}
      {options}
      onchange={(code) => onformat(code || null)}
    />
    <IconButton
      small
      icon={isOpen ? ChevronDown : ChevronUp}
      label="Details"
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    />
  </header>
  {#if isOpen && violations.length + elsewhere.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <ul tabindex="0">
      {#each violations as { rule, message, cards: ids }, index (index)}
        {const search = $derived(ids.length === 0 ? SEARCHES[rule] : undefined)}
        <li>
          {message}
          {#if search}
            <button
              type="button"
              onclick={() => onsearch(isChosen ? `${search[1]} format:${format.code}` : search[1])}
            >
              {search[0]}
            </button>
          {:else if rule === 'unknown-card'}
            <button type="button" onclick={() => takeOut(ids)}>Take out</button>
          {:else if rule === 'errata'}
            <button
              type="button"
              onclick={() => call('decks:match-errata', { deckId: view.id, code: format.code })}
            >
              Swap versions
            </button>
          {/if}
          {#each ids.flatMap((id) => cards.get(id) ?? []) as card (card.id)}
            <button type="button" class="figures" title={fullName(card)} onclick={() => onselect(card)}>
              {card.id}
            </button>
          {/each}
        </li>
      {/each}
      {#if elsewhere.length > 0}
        <li>
          {isLegal ? 'Also legal in' : 'Legal in'}
          {#each elsewhere as { code, name } (code)}
            <button type="button" onclick={() => onformat(code)}>{name}</button>
          {/each}
        </li>
      {/if}
    </ul>
  {/if}
</section>

<style>
  section {
    --verdict: var(--danger);
    flex: none;
    border-top: 1px solid var(--line);
    background: var(--panel);
    font-size: var(--text-s);
  }
  .legal {
    --verdict: var(--gain);
  }
  header {
    display: grid;
    grid-template-columns: auto 1fr minmax(0, 240px) auto;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
  }
  h2,
  header > :global(svg) {
    color: var(--verdict);
    white-space: nowrap;
  }
  ul {
    max-height: 20vh;
    padding: 0 var(--space-2) var(--space-1);
    overflow-y: auto;
    outline-offset: -2px;
  }
  li {
    padding: 1px 0;
    line-height: 24px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  button {
    padding: 0 var(--space-half);
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 550;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  button:hover {
    background: var(--accent-wash);
  }
</style>
