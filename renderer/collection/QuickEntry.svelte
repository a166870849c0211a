<!-- Entering a pile of cards without leaving the keyboard: `1R89 x2`, Enter, `90`, Enter. -->
<script lang="ts">
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import Tags from '@lucide/svelte/icons/tags';
  import type { CardLookup } from '#shared/collection/card-lookup.ts';
  import { type CardWords, nameWithCode, NO_WORDS } from '#shared/collection/card-words.ts';
  import { cardsCalled, type Entry, parseEntry } from '#shared/collection/entry.ts';
  import { NO_DETAILS } from '#shared/collection/holding.ts';
  import { suggestCards } from '#shared/collection/search.ts';
  import type { Catalogue, CatalogueCard } from '#shared/core/catalogue.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import BoxDialog from './BoxDialog.svelte';
  import CardBox, { type Choice } from './CardBox.svelte';
  import { type Held, setName } from './lines.ts';
  import LotFields from './LotFields.svelte';

  interface Props {
    collectionId: string;
    catalogue: Catalogue;
    lookup: CardLookup;
    held: Held;
    /** The set that the list shows, which is where a bare number is looked for until a card says otherwise. */
    shownSet: string | null;
    /** Several lines were pasted. */
    onpaste: (text: string) => void;
  }

  const MOST_CHOICES = 7;

  const { collectionId, catalogue, lookup, held, shownSet, onpaste }: Props = $props();
  let line = $state('');
  let said = $state('');
  let set = $derived(shownSet ?? '');
  let hasDetails = $state(false);
  let chosenDetails = $state.raw(NO_DETAILS);
  let showsBoxes = $state(false);

  const details = $derived(hasDetails ? chosenDetails : NO_DETAILS);
  const inSet = $derived(setName(catalogue, set));
  const example = $derived(
    catalogue.cards.find(({ code, printingOf }) => code && !printingOf && !code.startsWith('0'))?.code,
  );
  const entry = $derived(
    line.trim() ? parseEntry(line, (text) => cardsCalled(lookup, text, set).length > 0) : null,
  );
  const named = $derived(entry ? cardsCalled(lookup, entry.text, set) : []);
  const fitting = $derived(
    entry ? [...new Set([...named, ...suggestCards(catalogue.cards, entry.text, set)])] : [],
  );
  // A slip of the finger in a number must not become a card, and in a growing catalogue `Fox` need not be `Fox Cub`.
  const isSure = $derived(
    named.length === 1 ||
      (fitting.length === 1 && !catalogue.isOwn && !/\d/.test(entry?.text ?? '')) ||
      (fitting.length === 0 && /\p{L}{3}|\P{ASCII}/u.test(entry?.text ?? '')),
  );

  function choicesFor(entry: Entry): Choice[] {
    const cards = fitting.slice(0, MOST_CHOICES).map((card) => ({
      code: card.code || card.number,
      label: card.name,
      aside: [setName(catalogue, card.sets[0]), held[card.id]?.copies && `own ${held[card.id]?.copies}`]
        .filter(Boolean)
        .join(' · '),
      pick: () => addKnown(card, entry),
    }));
    if (named.length === 1) return cards;
    const words = { ...NO_WORDS, name: entry.text };
    const asTyped = { label: `Keep “${entry.text}” as typed`, pick: () => add(words, entry.text, entry) };
    const asNew = { label: `Add “${entry.text}” to the catalogue`, aside: inSet, pick: () => addNew(entry) };
    return [...cards, ...(catalogue.isOwn ? [asNew] : []), asTyped];
  }

  function addKnown(card: CatalogueCard, entry: Entry): Promise<void> {
    if (!card.sets.includes(set)) set = card.sets[0] ?? '';
    return add(card.id, nameWithCode(card), entry);
  }

  async function addNew(entry: Entry): Promise<void> {
    line = '';
    const card = { ...NO_WORDS, name: entry.text, set: inSet, detail: '' };
    await save(await call('collection:put-own-card', { catalogueId: catalogue.id, card }), entry.text, entry);
  }

  /** The box is free for the next card at once, while this one is being saved. */
  function add(card: string | CardWords, label: string, entry: Entry): Promise<void> {
    line = '';
    return save(card, label, entry);
  }

  async function save(card: string | CardWords, label: string, { count, foil, want }: Entry): Promise<void> {
    const lot = { ...details, foil: foil || details.foil };
    const now = await call('collection:add', { collectionId, card, count, to: want ? 'want-list' : lot });
    const what = `${Math.abs(count)} × ${lot.foil && !want ? 'foil ' : ''}${label}${typeof card === 'string' ? '' : ', as typed'}`;
    said = `${count < 0 ? 'Took away' : 'Added'} ${what}${want && count > 0 ? ' to the want list' : ''}. You ${want ? `want ${now.wanted}` : `own ${now.copies}`}.`;
  }

  function explain(): void {
    if (fitting.length > 0) said = 'Nothing was added. Choose a card with the arrow keys.';
    else if (inSet) said = `Nothing was added: ${inSet} has no “${entry?.text}”.`;
    else said = `Nothing was added: there is no “${entry?.text}”. For a number alone, choose its set first.`;
  }

  function pasteLines(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    onpaste(text);
  }
</script>

<section aria-label="Quick entry">
  <p role="status" class="soft one-line" title={said}>
    {said || 'Type a card and press Enter. Add x2, foil, want or -1 after it.'}
  </p>
  <div class="row">
    <CardBox
      bind:value={line}
      label="Add a card"
      placeholder={inSet
        ? `A card, or a number in ${inSet}`
        : `Add a card by name${example ? `, or like ${example} x2` : ''}`}
      choices={entry ? choicesFor(entry) : []}
      {isSure}
      onunsure={explain}
      onpaste={pasteLines}
    />
    <IconButton
      icon={Tags}
      label="Details for the cards that you add"
      aria-pressed={hasDetails}
      onclick={() => (hasDetails = !hasDetails)}
    />
    {#if catalogue.boxes.length > 0}
      <Button icon={PackagePlus} onclick={() => (showsBoxes = true)}>
        Add a {catalogue.id === 'lotr' ? 'starter' : 'box'}
      </Button>
    {/if}
  </div>
  {#if hasDetails}<LotFields details={chosenDetails} onchange={(changed) => (chosenDetails = changed)} />{/if}
</section>

{#if showsBoxes}
  <BoxDialog {collectionId} {catalogue} {details} onclose={() => (showsBoxes = false)} />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1) 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
