<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Link from '@lucide/svelte/icons/link';
  import { untrack } from 'svelte';
  import { type Collection, scopeOf } from '#shared/calls/collection.ts';
  import { describeSize } from '#shared/collection/holding.ts';
  import { formatAmounts } from '#shared/collection/price.ts';
  import CardFilters from '../cards/CardFilters.svelte';
  import type { Filters } from '../cards/filters.ts';
  import { call } from '../core/bridge.ts';
  import { claimDrops } from '../core/drops.svelte.ts';
  import { exportItem } from '../core/library-actions.ts';
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute, navigate, splitCard } from '../core/navigation.svelte.ts';
  import { UndoStack } from '../core/undo.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import UndoButtons from '../ui/UndoButtons.svelte';
  import CatalogueDialog from './CatalogueDialog.svelte';
  import CollectionCards from './CollectionCards.svelte';
  import CollectionList from './CollectionList.svelte';
  import { HeldCards } from './held-cards.svelte.ts';
  import ImportDialog, { type ImportStart, pendingImports } from './ImportDialog.svelte';
  import { loadCards } from './load-cards.ts';
  import LotsDialog from './LotsDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import { afterFrames, FRAMES_TO_FILL_A_LIST } from '../core/frames.ts';
  import QuickEntry from './QuickEntry.svelte';
  import SetList from './SetList.svelte';
  import { cardToShow } from './views.ts';

  interface Props {
    collection: Collection;
    collections: Collection[];
  }

  const { collection, collections }: Props = $props();
  const collectionId = untrack(() => collection.id);
  const held = new HeldCards(collectionId);
  const undo = new UndoStack(() => scopeOf(collectionId));
  const liveInfo = new Live(['catalogues', 'randomizer-games', 'card-games'], () =>
    call('collection:catalogue-info', { collectionId }),
  );
  const info = $derived(liveInfo.value);
  // A large catalogue loads once the first rows are on show. Any loads again only when it has changed.
  const edition = $derived(
    held.size && (info?.source === 'card-game' ? info : info && `${info.id} ${info.edition}`),
  );
  const loaded = new Live([], async () => {
    if (!edition) return undefined;
    const wanted = untrack(() => info);
    if (wanted?.isLarge) await afterFrames(FRAMES_TO_FILL_A_LIST);
    return wanted && loadCards(collectionId, wanted);
  });
  const cards = $derived(loaded.value);
  const paid = $derived(formatAmounts(held.totals?.paid ?? {}));

  let set = $state<string | null>(null);
  let filters = $state.raw<Filters>({});
  let list = $state<CollectionCards>();
  const { screen, cardId } = $derived(splitCard(currentRoute()));
  let clickedId = $state<string>();
  const openId = $derived(clickedId ?? cardId);
  const opened = $derived(
    openId === undefined ? undefined : cardToShow(openId, held.get(openId), cards?.lookup),
  );
  let importing = $state.raw<ImportStart | undefined>(pendingImports.get(collectionId));
  pendingImports.delete(collectionId);
  let dialog = $state<'catalogue' | 'move'>();

  claimDrops(async ([path, ...others]) => {
    if (path === undefined || others.length > 0 || !(await call('collection:takes-file', { path })))
      return false;
    importing = { mode: 'add', source: { path } };
    return true;
  });
</script>

{#if info && held.size && (info.isLarge || (cards && held.totals))}
  {const game = $derived(info.source === 'own' ? 'Your own catalogue' : info.title)}
  {const facts = $derived([
    held.size?.copies ? describeSize(held.size) : 'Nothing owned yet',
    paid && `${paid} paid`,
    game,
  ])}
  <div class="screen">
    <Page title={collection.name} subtitle={facts.filter(Boolean).join(' · ')}>
      {#snippet actions()}
        <UndoButtons {undo} />
        <IconButton
          icon={Download}
          label="Export as CSV"
          onclick={() => exportItem('collections', collectionId)}
        />
        <Button icon={FileUp} onclick={() => (importing = { mode: 'add' })}>Import</Button>
      {/snippet}

      {#snippet side()}
        <CollectionList {collections} open={collection} onmove={() => (dialog = 'move')} />
        {#if cards && held.totals}
          {#if !info.showsCompletion && held.totals.size.cards > 0}
            <div class="offer">
              <p class="soft">
                With the game’s own list of cards, you also get their text, their pictures and what is
                missing.
              </p>
              <Button icon={Link} onclick={() => (dialog = 'move')}>Match with a game</Button>
            </div>
          {/if}
          {#if cards.lookup.catalogue.cards.length > 0}
            <div class="filters" role="group" aria-label="Filters">
              <h2 class="eyebrow">Filters</h2>
              <CardFilters
                game={cards.game}
                pool={undefined}
                leavesOut={['set', 'owned']}
                pools={cards.game.pools}
                {filters}
                count={list?.count() ?? 0}
                onchange={(chosen) => (filters = chosen)}
              />
            </div>
          {/if}
          <SetList
            lookup={cards.lookup}
            totals={held.totals}
            showsCompletion={info.showsCompletion}
            bind:chosen={set}
            onedit={() => (dialog = 'catalogue')}
          />
        {/if}
      {/snippet}

      <div class="middle">
        <QuickEntry
          {collectionId}
          {cards}
          hasBoxes={info.hasBoxes}
          {held}
          shownSet={set}
          onpaste={(text) => (importing = { mode: 'add', source: { text } })}
        />
        <CollectionCards
          bind:this={list}
          {collectionId}
          {held}
          {cards}
          showsMissing={info.showsCompletion}
          isLarge={info.isLarge}
          {set}
          bind:filters
          onopen={(id) => (clickedId = id)}
          onimport={() => (importing = { mode: 'add' })}
        />
      </div>
    </Page>
  </div>

  {#if opened && cards}
    {#key opened.id}
      <LotsDialog
        {collectionId}
        {cards}
        showsFace={info.source === 'card-game'}
        card={opened}
        {undo}
        {held}
        onclose={() => (clickedId ? (clickedId = undefined) : navigate(screen))}
      />
    {/key}
  {/if}
  {#if dialog === 'catalogue'}
    <CatalogueDialog
      {collectionId}
      catalogue={info}
      {undo}
      onimport={() => ([dialog, importing] = [undefined, { mode: 'catalogue' }])}
      onclose={() => (dialog = undefined)}
    />
  {:else if dialog === 'move'}
    <MoveDialog {collection} onclose={() => (dialog = undefined)} />
  {/if}
  {#if importing}
    {#key importing}
      <ImportDialog
        {collection}
        isOwn={info.source === 'own'}
        copies={held.size.copies}
        start={importing}
        onclose={() => (importing = undefined)}
      />
    {/key}
  {/if}
{/if}

<style>
  .screen {
    height: 100%;
  }
  /* A count that made it wrap would move the rows under the pointer. */
  .screen :global(header p) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .middle {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
  }
  .offer {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
    padding: 12px;
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
