<!-- The cards that were found, as rows or as a grid of faces, each with its count. -->
<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import { nameWithCode, setName, wordsOf } from '#shared/collection/card-words.ts';
  import { MOST_COPIES } from '#shared/collection/holding.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import { call } from '../core/bridge.ts';
  import Stepper from '../ui/Stepper.svelte';
  import CardRow from './CardRow.svelte';
  import CardTile from './CardTile.svelte';
  import type { HeldCards } from './held-cards.svelte.ts';
  import type { GameCards } from './load-cards.ts';
  import { cardToShow, type Counted, type IdList } from './views.ts';

  interface Props {
    collectionId: string;
    ids: IdList;
    /** It changes when this is another list, which starts at its top. */
    asked: string;
    held: HeldCards;
    cards: GameCards | undefined;
    /** What the steppers change. */
    counts: Counted;
    isGrid: boolean;
    showsSet: boolean;
    onopen: (cardId: string) => void;
  }

  const [ROW_HEIGHT, NARROWEST_TILE] = [48, 150];
  const LABELS: Record<Counted, string> = { copies: '', wanted: 'Wanted: ', forTrade: 'For trade: ' };

  const { collectionId, ids, asked, held, cards, counts, isGrid, showsSet, onopen }: Props = $props();
  let list = $state<VListHandle>();
  let width = $state(0);
  const columns = $derived(isGrid ? Math.max(2, Math.floor(width / NARROWEST_TILE)) : 1);
  // Rows are keyed by their index, so that typing a search only rewrites their text.
  const rows = $derived(Array<null>(Math.ceil(ids.length / columns)).fill(null));
  const hasCodes = $derived(cards?.lookup.catalogue.cards.some(({ code, number }) => code || number) ?? true);

  $effect(() => {
    void asked;
    if (list?.getScrollOffset()) list.scrollTo(0);
  });

  function setCount(card: CatalogueCard, count: number, run?: string): void {
    const words = held.get(card.id)?.words ?? (cards && wordsOf(card, cards.lookup.catalogue));
    if (!words) return;
    const edit = { collectionId, cardId: card.id, words, count, run };
    const saving =
      counts === 'copies'
        ? call('collection:set-count', { ...edit, takesDetailed: true })
        : call(counts === 'wanted' ? 'collection:set-wanted' : 'collection:set-for-trade', edit);
    void held.change(card.id, { words, [counts]: count }, saving);
  }
</script>

{#snippet item(card: CatalogueCard)}
  {const row = $derived(held.get(card.id))}
  {#snippet stepper()}
    <Stepper
      label={LABELS[counts] + nameWithCode(card)}
      value={row?.[counts] ?? 0}
      max={counts === 'forTrade' ? (row?.copies ?? 0) : MOST_COPIES}
      onchange={(count, run) => setCount(card, count, run)}
    />
  {/snippet}
  {#if isGrid}
    <CardTile {card} game={cards?.game} {stepper} onopen={() => onopen(card.id)} />
  {:else}
    <CardRow
      {card}
      game={cards?.game}
      held={row}
      hasCode={hasCodes}
      setName={cards && showsSet && !card.code ? setName(cards.lookup.catalogue, card.sets.at(-1)) : ''}
      {counts}
      {stepper}
      onopen={() => onopen(card.id)}
    />
  {/if}
{/snippet}

<div class="list" bind:clientWidth={width}>
  {#key columns}
    <VList
      bind:this={list}
      data={rows}
      itemSize={isGrid ? (width / columns) * 1.4 + 32 : ROW_HEIGHT}
      bufferSize={60}
      role="list"
      aria-label="Cards"
    >
      {#snippet children(_row, row)}
        <div class={{ tiles: isGrid }} style:--columns={columns}>
          {#each ids.slice(row * columns, (row + 1) * columns) as id, column (column)}
            {const card = $derived(cardToShow(id, held.get(id), cards?.lookup))}
            {#if card}{@render item(card)}{/if}
          {/each}
        </div>
      {/snippet}
    </VList>
  {/key}
</div>

<style>
  .list {
    flex: 1;
    min-width: 0;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 12px;
    padding: 12px 12px 0;
  }
</style>
