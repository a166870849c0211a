<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Trash from '@lucide/svelte/icons/trash';
  import { VList } from 'virtua/svelte';
  import type { BinEntry } from '#shared/calls/bin.ts';
  import { formatTime } from '#shared/core/dates.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';

  const bin = new Live(['bin'], () => call('bin:list', {}));
  const entries = $derived(bin.value ?? []);
  /** What the user is being asked about. Only these are deleted, whatever arrives meanwhile. */
  let doomed = $state.raw<BinEntry[] | null>(null);

  async function restore({ id, title, isVersion }: BinEntry): Promise<void> {
    await call('bin:restore', { id });
    notify({ text: `Restored ${title}.${isVersion ? ' What it was until now is in the Bin.' : ''}` });
  }
</script>

<Page title="Bin" subtitle="What you remove, and what an import replaces, stays here until you empty it.">
  {#snippet lead()}
    <IconButton icon={ArrowLeft} label="All files" onclick={() => navigate({ tool: 'library', path: [] })} />
  {/snippet}
  {#snippet actions()}
    <Button icon={Trash} disabled={entries.length === 0} onclick={() => (doomed = entries)}>
      Empty the Bin…
    </Button>
  {/snippet}

  {#if entries.length > 0}
    <VList data={entries} getKey={({ id }) => id}>
      {#snippet children(entry)}
        <div data-row>
          <span class="words">
            <strong class="one-line">{entry.title}</strong>
            <span class="soft one-line">
              {entry.isVersion ? `Earlier version of a ${entry.noun}, replaced` : `${entry.noun}, removed`}
              {formatTime(entry.removedAt)}
            </span>
          </span>
          <Button aria-label="Restore {entry.title}" onclick={() => restore(entry)}>Restore</Button>
          <IconButton icon={Trash} label="Delete {entry.title} for good" onclick={() => (doomed = [entry])} />
        </div>
      {/snippet}
    </VList>
  {:else if bin.value}
    <EmptyState
      icon={Trash}
      title="The Bin is empty"
      text="Whatever you remove, in any tool, can be restored from here."
    />
  {/if}
</Page>

{#if doomed}
  {const ids = $derived(doomed.map(({ id }) => id))}
  <FormDialog
    title="Delete {doomed.length === 1 ? doomed[0]?.title : counted(doomed.length, 'item')} for good?"
    verb="Delete for good"
    onsubmit={() => call('bin:empty', { ids })}
    onclose={() => (doomed = null)}
  >
    <p>This frees the space, and cannot be undone. Earlier backups keep their copies.</p>
  </FormDialog>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  strong {
    font: 600 1rem / 1.35 var(--serif);
  }
  .soft::first-letter {
    text-transform: uppercase;
  }
</style>
