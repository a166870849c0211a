<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash';
  import { VList } from 'virtua/svelte';
  import type { LibraryItem, ItemsOfKind } from '#shared/calls/library.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { call } from '../core/bridge.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import { exportItem, removeItem } from '../core/library-actions.ts';
  import { Live } from '../core/live.svelte.ts';
  import { show } from '../core/navigation.svelte.ts';
  import { SCREENS } from '../features.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import Page from '../ui/Page.svelte';
  import SearchField from '../ui/SearchField.svelte';

  const shelves = new Live(
    ['randomizer-games', 'decks', 'card-games', 'collections', 'modules', 'packages', 'campaigns'],
    () => call('library:list', {}),
  );
  let query = $state('');

  /** Each shelf as its heading and then its items, in one list so that it can be virtual. */
  const rows = $derived.by((): (ItemsOfKind | LibraryItem)[] => {
    const matches = matcher(query);
    return (shelves.value ?? []).flatMap((shelf) => {
      const items = shelf.items.filter(({ title, detail }) => matches(`${title} ${detail}`));
      return items.length > 0 || query === '' ? [{ ...shelf, items }, ...items] : [];
    });
  });
</script>

<Page title="Library" subtitle="Drop files, folders or zips anywhere to import them.">
  {#snippet actions()}
    <SearchField bind:value={query} label="Search the library" />
    <Button icon={FolderUp} onclick={() => runCommand('import-folder')}>Import folder</Button>
    <Button kind="primary" icon={FileUp} onclick={() => runCommand('open')}>Import files</Button>
  {/snippet}

  {#if shelves.value && rows.length === 0}
    <EmptyState icon={Search} title="Nothing matches" text="Nothing in the library has all of these words." />
  {:else}
    <VList data={rows} getKey={(row) => ('id' in row ? `${row.kind}/${row.id}` : row.kind)}>
      {#snippet children(row)}
        {#if 'items' in row}
          <h2>{row.title} <span class="soft">{row.items.length || 'None yet'}</span></h2>
        {:else}
          <ItemRow
            icon={SCREENS[row.route.tool].icon}
            title={row.title}
            detail={row.detail}
            onopen={() => show(row)}
          >
            <IconButton
              icon={Download}
              label="Export {row.title}"
              onclick={() => exportItem(row.kind, row.id)}
            />
            <IconButton
              icon={Trash}
              label="Remove {row.title}"
              onclick={() => removeItem(row.kind, row.id, row.title)}
            />
          </ItemRow>
        {/if}
      {/snippet}
    </VList>
  {/if}
</Page>

<style>
  h2 {
    padding: 12px 0 var(--space-1);
  }
  span {
    margin-left: var(--space-half);
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
