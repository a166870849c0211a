<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Layers from '@lucide/svelte/icons/layers';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash';
  import { SvelteSet } from 'svelte/reactivity';
  import { compareText, counted } from '#shared/core/words.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { call } from '../../core/bridge.ts';
  import { runCommand } from '../../core/commands.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import { type Order, searchRows, sortRows } from './rows.ts';
  import SelectionBar from './SelectionBar.svelte';
  import { Shelf } from './shelf.svelte.ts';
  import ShelfTable from './ShelfTable.svelte';
  import Starters from './Starters.svelte';

  interface Props {
    cards: CardIndex;
  }

  const VIEWS = [
    { value: 'mine', label: 'Mine' },
    { value: 'starters', label: 'Starters' },
    { value: 'bin', label: 'Bin' },
  ] as const;

  const { cards }: Props = $props();
  const shelf = new Shelf(() => cards);
  const ticked = new SvelteSet<string>();
  let view = $state<(typeof VIEWS)[number]['value']>('mine');
  let query = $state('');
  let wantedTag = $state('');
  let order = $state.raw<Order>(null);

  const here = $derived(shelf.rows?.filter(({ inBin }) => inBin === (view === 'bin')) ?? []);
  const tags = $derived([...new Set(here.flatMap((row) => row.tags))].sort(compareText));
  const tag = $derived(tags.includes(wantedTag) ? wantedTag : '');
  const shown = $derived(
    sortRows(searchRows(tag ? here.filter((row) => row.tags.includes(tag)) : here, query), order),
  );
  /** Only what can be seen is acted on. */
  const chosen = $derived(shown.filter(({ id }) => ticked.has(id)));

  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    if (!(target instanceof HTMLInputElement))
      void call('shelf:paste', { text: clipboardData?.getData('text') ?? '' });
  }
</script>

<svelte:window {onpaste} />

<Page title="Decks" subtitle="The Lord of the Rings TCG">
  {#snippet actions()}
    <Button
      icon={ClipboardPaste}
      onclick={async () => call('shelf:paste', { text: await call('shell:clipboard-text', {}) })}
    >
      Paste a list
    </Button>
    <Button icon={FolderOpen} onclick={() => runCommand('open')}>Open</Button>
    <Button kind="primary" icon={Plus} onclick={() => runCommand('new-deck')}>New deck</Button>
  {/snippet}

  <div class="shelf">
    <div class="tools">
      <Segmented
        label="Show"
        value={view}
        options={VIEWS}
        onchange={(value) => {
          view = value;
          ticked.clear();
        }}
      />
      <div class="search"><SearchField bind:value={query} label="Search by name, tag or card" /></div>
      {#if view !== 'starters'}
        {#if tags.length > 0}
          <Select
            hideLabel
            label="Tag"
            value={tag}
            options={['', ...tags].map((value) => ({ value, label: value || 'Any tag' }))}
            onchange={(value) => (wantedTag = value)}
          />
        {/if}
        <span class="soft">{counted(shown.length, 'deck')}</span>
      {/if}
    </div>

    {#if view === 'starters'}
      <Starters {cards} {query} />
    {:else if shown.length > 0}
      <ShelfTable rows={shown} {ticked} bind:order />
      {#if chosen.length > 0}<SelectionBar {chosen} {tags} />{/if}
    {:else if here.length > 0}
      <EmptyState
        icon={Search}
        title="Nothing matches"
        text="No deck has these words in its name, its tags or one of its cards."
      />
    {:else if view === 'bin'}
      <EmptyState
        icon={Trash}
        title="The bin is empty"
        text="Decks that you remove wait here until you restore them."
      />
    {:else if shelf.rows}
      <EmptyState
        icon={Layers}
        title="No decks yet"
        text="Copy a starter, paste a list, or drop your old deck files on this window. A whole folder of them works too."
      >
        <Button onclick={() => (view = 'starters')}>See the starters</Button>
      </EmptyState>
    {/if}
  </div>
</Page>

<style>
  .shelf {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .search {
    flex: 0 1 320px;
  }
  span {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
