<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { Collection } from '#shared/calls/collection.ts';
  import { CardLookup } from '#shared/collection/card-lookup.ts';
  import { describeSize } from '#shared/collection/holding.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { call } from '../core/bridge.ts';
  import { offerCommand } from '../core/commands.svelte.ts';
  import { exportItem } from '../core/library-actions.ts';
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute, navigate, splitCard } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import CardBrowser from './CardBrowser.svelte';
  import CatalogueDialog from './CatalogueDialog.svelte';
  import CollectionList from './CollectionList.svelte';
  import ImportDialog, { type ImportStart } from './ImportDialog.svelte';
  import { typedCards } from './lines.ts';
  import LotsDialog from './LotsDialog.svelte';
  import QuickEntry from './QuickEntry.svelte';
  import SetList from './SetList.svelte';

  interface Props {
    collection: Collection;
    collections: Collection[];
  }

  const { collection, collections }: Props = $props();
  const collectionId = untrack(() => collection.id);

  // After a write from outside, everything loads again, and the catalogue is too large to load for nothing.
  const digest = new Live(['catalogues', 'randomizer-games', 'card-games'], () =>
    call('collection:catalogue-digest', { collectionId }),
  );
  const loaded = new Live([], async () =>
    digest.value ? call('collection:catalogue', { collectionId }) : undefined,
  );
  const view = new Live(['collections'], () => call('collection:view', { collectionId }));
  const held = $derived(view.value?.held ?? {});
  const knownIds = $derived(new Set(loaded.value?.cards.map(({ id }) => id)));
  const typed = $derived(typedCards(knownIds, held));
  const size = $derived.by(() => {
    const counts = Object.values(held).flatMap((card) => card?.copies || []);
    return { copies: sum(counts), cards: counts.length };
  });

  let set = $state<string | null>(null);
  const { screen, cardId } = $derived(splitCard(currentRoute()));
  let clicked = $state.raw<CatalogueCard>();
  const opened = $derived(clicked ?? loaded.value?.cards.find(({ id }) => id === cardId));
  let importing = $state.raw<ImportStart>();
  let editsCatalogue = $state(false);

  offerCommand(
    'undo',
    () => step('undo'),
    () => Boolean(view.value?.undo),
  );
  offerCommand(
    'redo',
    () => step('redo'),
    () => Boolean(view.value?.redo),
  );

  async function step(direction: 'undo' | 'redo'): Promise<void> {
    const label = await call('collection:step', { collectionId, direction });
    if (label !== null) notify({ text: `${direction === 'undo' ? 'Undid' : 'Redid'} ${label}.` });
  }
</script>

{#if loaded.value && view.value}
  {const catalogue = $derived(loaded.value)}
  {const lookup = $derived(new CardLookup(catalogue))}
  {const game = $derived(catalogue.isOwn ? 'Your own catalogue' : catalogue.title)}
  {const { undo, redo } = $derived(view.value)}
  <Page title={collection.name} subtitle="{describeSize(size)} · {game.replaceAll(' ', '\u00a0')}">
    {#snippet actions()}
      <IconButton icon={Undo} label="Undo {undo ?? ''}" disabled={!undo} onclick={() => step('undo')} />
      <IconButton icon={Redo} label="Redo {redo ?? ''}" disabled={!redo} onclick={() => step('redo')} />
      <IconButton
        icon={Download}
        label="Export as CSV"
        onclick={() => exportItem('collections', collectionId)}
      />
      <Button icon={FileUp} onclick={() => (importing = { mode: 'add' })}>Import</Button>
    {/snippet}

    {#snippet side()}
      <CollectionList {collections} open={collection} />
      <SetList
        {catalogue}
        {held}
        typedCount={typed.length}
        bind:chosen={set}
        onedit={() => (editsCatalogue = true)}
      />
    {/snippet}

    <div class="desk">
      <QuickEntry
        {collectionId}
        {catalogue}
        {lookup}
        {held}
        shownSet={set}
        onpaste={(text) => (importing = { mode: 'add', text })}
      />
      <CardBrowser {collectionId} {catalogue} {typed} {view} {set} onopen={(card) => (clicked = card)} />
    </div>
  </Page>

  {#if opened}
    <LotsDialog
      {collectionId}
      {catalogue}
      {lookup}
      card={opened}
      held={held[opened.id]}
      onclose={() => (clicked ? (clicked = undefined) : navigate(screen))}
    />
  {/if}
  {#if editsCatalogue}
    <CatalogueDialog
      {catalogue}
      onimport={() => ([editsCatalogue, importing] = [false, { mode: 'catalogue' }])}
      onclose={() => (editsCatalogue = false)}
    />
  {/if}
  {#if importing}
    <ImportDialog
      {collection}
      {catalogue}
      copies={size.copies}
      start={importing}
      onclose={() => (importing = undefined)}
    />
  {/if}
{/if}

<style>
  .desk {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
  }
</style>
