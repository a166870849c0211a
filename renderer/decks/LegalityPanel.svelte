<!-- Always in view below the deck: its format, every rule that it breaks there, and what is not checked. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import { counted } from '#shared/core/words.ts';
  import type { DeckFormat } from '#shared/decks/legality/deck-formats.ts';
  import { bestFormat, legalFormats } from '#shared/decks/legality/fit.ts';
  import { uncheckedIn } from '#shared/decks/legality/unchecked.ts';
  import type { Violation } from '#shared/decks/legality/violation.ts';
  import { wordViolation } from '#shared/decks/legality/wording.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import type { PaneProps } from './pane.ts';
  import ViolationText from './ViolationText.svelte';

  interface Props extends PaneProps {
    deckId: string;
    formats: readonly DeckFormat[];
    format: DeckFormat;
    isChosen: boolean;
    violations: Violation[];
    onformat: (code: string | null) => unknown;
    onsearch: (query: string) => void;
    onrules: () => void;
  }

  /** Where to find what a deck lacks. */
  const SEARCHES: Partial<Record<Violation['rule'], [label: string, query: string]>> = {
    'ring-bearer': ['Find a Ring-bearer', 'is:ring-bearer'],
    ring: ['Find a Ring', 'type:ring'],
    map: ['Find a Map', 'type:map'],
    'site-count': ['Find sites', 'type:site sort:site'],
  };

  const {
    deckId,
    deck,
    game,
    formats,
    format,
    isChosen,
    violations,
    onedit,
    onformat,
    onselect,
    onsearch,
    onrules,
  }: Props = $props();
  const legalIn = $derived(legalFormats(deck, formats, game));
  const elsewhere = $derived(legalIn.filter((other) => other !== format));
  const options = $derived([
    { value: '', label: `Best fit: ${(isChosen ? bestFormat(deck, formats, game) : format).name}` },
    ...formats.map((one) => ({ value: one.code, label: legalIn.includes(one) ? `${one.name} ✓` : one.name })),
  ]);
  const isLegal = $derived(violations.length === 0);
  const hasRules = $derived(format.rules.length > 0);
  let isOpen = $state(true);

  function searchFor(violation: Violation): [label: string, query: string] | undefined {
    if (violation.cards.length > 0) return undefined;
    return violation.rule === 'count' ? ['Find some', violation.search] : SEARCHES[violation.rule];
  }

  /** The deck's lists cannot show a card whose card list has been removed. */
  function takeOut(ids: string[]): void {
    for (const { zone, id, quantity } of deck.entries) {
      if (ids.includes(id) && quantity > 0) void onedit({ kind: 'remove', zone, id, copies: quantity });
    }
  }
</script>

<section aria-label="Legality" class={{ legal: isLegal && hasRules, open: isLegal && !hasRules }}>
  <header>
    {#if isLegal}<CircleCheck size={20} />{:else}<TriangleAlert size={20} />{/if}
    <h2 aria-live="polite">
      {isLegal ? (hasRules ? 'Legal' : 'No rules yet') : counted(violations.length, 'problem')}
    </h2>
    <Select
      hideLabel
      label="Format"
      value={isChosen ? format.code : ''}
      {options}
      onchange={(code) => onformat(code || null)}
    />
    <Button kind="quiet" onclick={onrules}>Rules</Button>
    <IconButton
      small
      icon={isOpen ? ChevronDown : ChevronUp}
      label="Details"
      aria-expanded={isOpen}
      onclick={() => (isOpen = !isOpen)}
    />
  </header>
  {#if isOpen}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="details" tabindex="0">
      <ul>
        {#each violations as violation, index (index)}
          {const search = $derived(searchFor(violation))}
          <li>
            <ViolationText
              {game}
              sentence={wordViolation(violation, format, game)}
              cardIds={violation.cards}
              {onselect}
            >
              {#if search}
                <button
                  type="button"
                  onclick={() => onsearch(isChosen ? `${search[1]} format:${format.code}` : search[1])}
                >
                  {search[0]}
                </button>
              {:else if violation.rule === 'unknown-card'}
                <button type="button" onclick={() => takeOut(violation.cards)}>Take out</button>
              {:else if violation.rule === 'errata'}
                <button
                  type="button"
                  onclick={() => call('decks:match-errata', { deckId, code: format.code })}
                >
                  Swap versions
                </button>
              {/if}
            </ViolationText>
          </li>
        {/each}
        {#if elsewhere.length > 0 && hasRules}
          <li>
            {isLegal ? 'Also legal in' : 'Legal in'}
            {#each elsewhere as { code, name } (code)}
              <button type="button" onclick={() => onformat(code)}>{name}</button>
            {/each}
          </li>
        {/if}
      </ul>
      <p class="soft">
        Not checked: {uncheckedIn(format, game).join('; ')}.
        {#if !hasRules}<button type="button" onclick={onrules}>Add rules</button>{/if}
      </p>
    </div>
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
    grid-template-columns: auto 1fr minmax(0, 240px) auto auto;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
  }
  h2,
  header > :global(svg) {
    color: var(--verdict);
    white-space: nowrap;
  }
  .details {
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
  .details :global(button) {
    padding: 0 var(--space-half);
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 550;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  .details :global(button.inline) {
    padding: 0;
  }
  .details :global(button:hover) {
    background: var(--accent-wash);
  }
  .open {
    --verdict: var(--ink-soft);
  }
  p {
    padding-top: var(--space-half);
  }
</style>
