<!-- The list of cards, with its search and its views. -->
<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Copy from '@lucide/svelte/icons/copy';
  import { VList } from 'virtua/svelte';
  import type { CollectionView } from '#shared/calls/collection.ts';
  import { wordsOf } from '#shared/collection/card-words.ts';
  import type { Catalogue, CatalogueCard } from '#shared/core/catalogue.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { copyText } from '../core/clipboard.ts';
  import type { Live } from '../core/live.svelte.ts';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CardRow from './CardRow.svelte';
  import { filterCards, listAsText, setName, type Show } from './lines.ts';

  interface Props {
    collectionId: string;
    catalogue: Catalogue;
    /** The cards that the catalogue lacks. */
    typed: CatalogueCard[];
    view: Live<CollectionView>;
    set: string | null;
    onopen: (card: CatalogueCard) => void;
  }

  const VIEWS: { value: Show; label: string; empty: string }[] = [
    { value: 'all', label: 'All cards', empty: 'Type a card’s name above, or import a spreadsheet.' },
    { value: 'owned', label: 'Owned', empty: 'Type the cards that you own above, or import a spreadsheet.' },
    { value: 'missing', label: 'Missing', empty: 'You have every one of them.' },
    {
      value: 'wanted',
      label: 'Wanted',
      empty: 'Type “want” after a card above, or open a card and say how many you want.',
    },
  ];

  const { collectionId, catalogue, typed, view, set, onopen }: Props = $props();
  let query = $state('');
  let show = $state<Show>('all');

  const held = $derived(view.value?.held ?? {});
  const shown = $derived(filterCards([...typed, ...catalogue.cards], held, { query, show, set }));
  const hasCodes = $derived(catalogue.cards.some(({ code, number }) => code || number));

  function setCount(card: CatalogueCard, count: number): void {
    if (!view.value) return;
    const before = held[card.id] ?? {
      words: wordsOf(card, catalogue),
      copies: 0,
      detailed: 0,
      wanted: 0,
      summary: '',
    };
    const [field, name] =
      show === 'wanted'
        ? (['wanted', 'collection:set-wanted'] as const)
        : (['copies', 'collection:set-count'] as const);
    void view.change(
      { ...view.value, held: { ...held, [card.id]: { ...before, [field]: count } } },
      call(name, { collectionId, cardId: card.id, words: before.words, count }),
    );
  }
</script>

<div class="tools">
  <SearchField bind:value={query} label="Search cards" />
  <Segmented label="Show" value={show} options={VIEWS} onchange={(value) => (show = value)} />
  <IconButton
    icon={Copy}
    label="Copy this list as text"
    disabled={shown.length === 0}
    onclick={() => copyText(listAsText(shown, held, show), counted(shown.length, 'line'))}
  />
</div>

<div class="cards">
  {#if shown.length === 0}
    <EmptyState
      icon={Archive}
      title="No cards here"
      text={query
        ? 'Try fewer words, another set or All cards.'
        : (VIEWS.find(({ value }) => value === show)?.empty ?? '')}
    />
  {:else}
    <!-- Another list starts at its top. -->
    {#key `${show} ${set} ${query}`}
      <VList data={shown} getKey={({ id }) => id} itemSize={48} role="list" aria-label="Cards">
        {#snippet children(card)}
          <CardRow
            {card}
            held={held[card.id]}
            hasCode={hasCodes}
            setName={set === null && !card.code ? setName(catalogue, card.sets.at(-1)) : ''}
            counts={show === 'wanted' ? 'wanted' : 'copies'}
            onchange={(count) => setCount(card, count)}
            onopen={() => onopen(card)}
          />
        {/snippet}
      </VList>
    {/key}
  {/if}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .tools > :global(:first-child) {
    flex: 1 1 140px;
  }
  .cards {
    display: flex;
    flex: 1 1 0;
    min-height: 200px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
</style>
