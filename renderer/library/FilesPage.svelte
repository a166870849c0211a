<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash';
  import { VList } from 'virtua/svelte';
  import type { LibraryItem, ItemsOfKind } from '#shared/calls/library.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { call } from '../core/bridge.ts';
  import { runCommand } from '../core/commands.svelte.ts';
  import { exportItem, removeItem } from '../core/library-actions.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate, show } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import { TOOL_ICONS } from '../ui/tool-icons.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import Page from '../ui/Page.svelte';
  import SearchField from '../ui/SearchField.svelte';

  const kinds = new Live('all', () => call('library:list', {}));
  const bin = new Live(['bin'], () => call('bin:list', {}));
  let query = $state('');

  /** Each kind as its heading and then its items, in one list so that it can be virtual. */
  const rows = $derived.by((): (ItemsOfKind | ItemsOfKind['items'][number])[] => {
    const matches = matcher(query);
    return (kinds.value ?? []).flatMap((kind) => {
      const items = kind.items.filter(({ title, detail }) => matches(`${title} ${detail}`));
      return items.length > 0 || query === '' ? [{ ...kind, items }, ...items] : [];
    });
  });

  async function reset({ kind, id, title }: LibraryItem): Promise<void> {
    await call('library:reset', { kind, id });
    notify({ text: `${title} is the original again. Your version is in the Bin.` });
  }
</script>

<Page title="Files" subtitle="Drop them anywhere.">
  {#snippet actions()}
    <SearchField bind:value={query} label="Search the library" />
    <Button icon={Trash} onclick={() => navigate({ tool: 'library', path: ['bin'] })}>
      Bin{bin.value?.length ? ` (${bin.value.length})` : ''}
    </Button>
    <Button icon={FolderUp} onclick={() => runCommand('import-folder')}>Import folder</Button>
    <Button kind="primary" icon={FileUp} onclick={() => runCommand('open')}>Import files</Button>
  {/snippet}

  {#if kinds.value && rows.length === 0}
    <EmptyState icon={Search} title="Nothing matches" text="Nothing in the library has all of these words." />
  {:else}
    <VList data={rows} getKey={(row) => ('id' in row ? `${row.kind}/${row.id}` : row.kind)}>
      {#snippet children(row)}
        {#if 'items' in row}
          <h2>{row.title} <span class="soft">{row.items.length || 'None yet'}</span></h2>
        {:else}
          <ItemRow
            icon={TOOL_ICONS[row.route.tool]}
            title={row.title}
            detail={row.detail}
            onopen={() => show(row)}
          >
            {#if row.canReset}
              <Button
                kind="quiet"
                icon={RotateCcw}
                aria-label="Reset to the original: {row.title}"
                onclick={() => reset(row)}
              >
                Reset to the original
              </Button>
            {/if}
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
