<!-- Entering a pile of cards without leaving the keyboard: `1R89 x2`, Enter, `90`, Enter. -->
<script lang="ts">
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import Tags from '@lucide/svelte/icons/tags';
  import { lookupFor } from '#shared/collection/card-lookup.ts';
  import {
    type CardWords,
    nameWithCode,
    setName,
    toOwnCatalogue,
    wordsOf,
  } from '#shared/collection/card-words.ts';
  import { cardsCalled, type Entry, parseEntry, wordsIn } from '#shared/collection/entry.ts';
  import { NO_DETAILS } from '#shared/collection/holding.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import { prepareSearch } from '../cards/prepare-search.ts';
  import { call } from '../core/bridge.ts';
  import { newRun } from '../core/typing.ts';
  import Button from '../ui/Button.svelte';
  import Combobox, { type Choice } from '../ui/Combobox.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import BoxDialog from './BoxDialog.svelte';
  import type { HeldCards } from './held-cards.svelte.ts';
  import type { GameCards } from './load-cards.ts';
  import LotFields from './LotFields.svelte';
  import { suggestCards } from './suggest-cards.ts';

  interface Props {
    collectionId: string;
    /** Undefined while the catalogue is loading. */
    cards: GameCards | undefined;
    hasBoxes: boolean;
    held: HeldCards;
    /** The set that the list shows, which is where a bare number is looked for until a card says otherwise. */
    shownSet: string | null;
    /** Several lines were pasted. */
    onpaste: (text: string) => void;
  }

  const MOST_CHOICES = 7;

  const { collectionId, cards: loaded, hasBoxes, held, shownSet, onpaste }: Props = $props();
  const lookup = $derived(loaded?.lookup ?? lookupFor(toOwnCatalogue('', '', [])));
  const catalogue = $derived(lookup.catalogue);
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
  const isCard = (text: string): boolean => cardsCalled(lookup, text, set).length > 0;
  const entry = $derived(line.trim() ? parseEntry(line, isCard) : null);
  /** `7 Wonders` is seven of Wonders, or one of itself. This is the second reading, where the two differ. */
  const whole = $derived.by(() => {
    const other = entry && parseEntry(line, isCard, false);
    return other && other.text !== entry?.text && !isCard(entry?.text ?? '') ? other : null;
  });
  const named = $derived(entry ? cardsCalled(lookup, entry.text, set) : []);
  const fitting = $derived(
    entry && loaded
      ? [...new Set([...named, ...suggestCards(loaded, entry.text, set).slice(0, MOST_CHOICES)])]
      : [],
  );
  // A slip of the finger in a number must not become a card, and in a growing catalogue `Fox` need not be `Fox Cub`.
  const isSure = $derived(
    named.length === 1 ||
      (fitting.length === 1 && !catalogue.isOwn && !/\d/.test(entry?.text ?? '')) ||
      (fitting.length === 0 && !whole && /\p{L}{3}|\P{ASCII}/u.test(entry?.text ?? '')),
  );

  $effect(() => prepareSearch(lookup));

  function choicesFor(entry: Entry): Choice[] {
    const cards = fitting.slice(0, MOST_CHOICES).map((card) => ({
      code: card.code || card.number,
      label: card.name,
      aside: [
        setName(catalogue, card.sets[0]),
        held.get(card.id)?.copies && `own ${held.get(card.id)?.copies}`,
      ]
        .filter(Boolean)
        .join(' · '),
      pick: () => addKnown(card, entry),
    }));
    if (named.length === 1) return cards;
    return [...cards, ...choicesForUnknown(entry), ...(whole ? choicesForUnknown(whole) : [])];
  }

  function choicesForUnknown(entry: Entry): Choice[] {
    const times = entry.count === 1 ? '' : `${entry.count} × `;
    const asTyped = {
      label: `Keep ${times}“${entry.text}” as typed`,
      pick: () => add(undefined, wordsIn(entry.text), entry.text, entry),
    };
    const asNew = {
      label: `Add ${times}“${entry.text}” to the catalogue`,
      aside: inSet,
      pick: () => addNew(entry),
    };
    return catalogue.isOwn ? [asNew, asTyped] : [asTyped];
  }

  function addKnown(card: CatalogueCard, entry: Entry): Promise<void> {
    if (!card.sets.includes(set)) set = card.sets[0] ?? '';
    return add(card.id, wordsOf(card, catalogue), nameWithCode(card), entry);
  }

  async function addNew(entry: Entry): Promise<void> {
    line = '';
    const typed = wordsIn(entry.text);
    const words = { ...typed, set: typed.set || inSet };
    // One run, so that Undo takes back the card along with its copies.
    const run = newRun();
    const id = await call('collection:put-own-card', {
      collectionId,
      catalogueId: catalogue.id,
      card: { ...words, detail: '' },
      run,
    });
    await save(id, words, entry.text, entry, run);
  }

  /** The box is free for the next card at once, while this one is being saved. */
  function add(cardId: string | undefined, words: CardWords, label: string, entry: Entry): Promise<void> {
    line = '';
    return save(cardId, words, label, entry);
  }

  /** Without an id, the card is kept as typed. */
  async function save(
    cardId: string | undefined,
    words: CardWords,
    label: string,
    { count, foil, want }: Entry,
    run?: string,
  ): Promise<void> {
    const lot = { ...details, foil: foil || details.foil };
    const now = await call('collection:add', {
      collectionId,
      card: cardId ?? words,
      words,
      count,
      run,
      to: want ? 'want-list' : lot,
    });
    const what = `${Math.abs(count)} × ${lot.foil && !want ? 'foil ' : ''}${label}${cardId ? '' : ', as typed'}`;
    said = `${count < 0 ? 'Took away' : 'Added'} ${what}${want && count > 0 ? ' to the want list' : ''}. You ${want ? `want ${now.wanted}` : `own ${now.copies}`}.`;
  }

  function explain(): void {
    if (fitting.length > 0 || whole) said = 'Nothing was added. Choose a card with the arrow keys.';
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
    {#if loaded}<Combobox
        listLabel="Cards that fit"
        data-acts={line === '' ? '' : undefined}
        bind:value={line}
        label="Add a card"
        placeholder={inSet
          ? `A card, or a number in ${inSet}`
          : `Add a card by name${example ? `, or like ${example} x2` : ''}`}
        choices={entry ? choicesFor(entry) : []}
        {isSure}
        onunsure={() => entry && explain()}
        onpaste={pasteLines}
      />{:else}<p class="field soft waiting">Reading the game’s cards…</p>{/if}
    <IconButton
      icon={Tags}
      label="Details for the cards that you add"
      aria-pressed={hasDetails}
      onclick={() => (hasDetails = !hasDetails)}
    />
    {#if hasBoxes}
      <Button icon={PackagePlus} disabled={!loaded} onclick={() => (showsBoxes = true)}>
        Add a {!loaded || catalogue.id === 'lotr' ? 'starter' : 'box'}
      </Button>
    {/if}
  </div>
  {#if hasDetails}<LotFields details={chosenDetails} onchange={(changed) => (chosenDetails = changed)} />{/if}
</section>

{#if showsBoxes}
  <BoxDialog {collectionId} {catalogue} {details} onclose={() => (showsBoxes = false)} />
{/if}

<style>
  /* Positioned, so that a change beside it does not paint it anew. */
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1) 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .waiting {
    display: flex;
    flex: 1 1 200px;
    align-items: center;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
