<!-- What can be done with the ticked decks, all at once. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Tag from '@lucide/svelte/icons/tag';
  import Trash from '@lucide/svelte/icons/trash';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../../core/bridge.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import ExportDialog from '../ExportDialog.svelte';
  import type { DeckRowData } from './rows.ts';

  interface Props {
    cardGameId: string;
    chosen: DeckRowData[];
    /** Every tag in use. */
    tags: readonly string[];
  }

  const { cardGameId, chosen, tags }: Props = $props();
  const deckIds = $derived(chosen.map(({ id }) => id));
  const count = $derived(counted(chosen.length, 'deck'));
  let dialog = $state<'tags' | 'export'>();
  let newTag = $state('');

  async function remove(): Promise<void> {
    const ids = deckIds;
    const text = `Moved ${count} to the Bin.`;
    await call('deck-list:set-in-bin', { deckIds: ids, inBin: true });
    notify({ text, undo: () => call('deck-list:set-in-bin', { deckIds: ids, inBin: false }) });
  }

  function addTag(event: SubmitEvent): void {
    event.preventDefault();
    const typed = newTag.trim();
    const tag = tags.find((known) => known.toLowerCase() === typed.toLowerCase()) ?? typed;
    if (tag) void call('deck-list:tag', { deckIds, tag, on: true });
    newTag = '';
  }
</script>

<div class="bar" role="group" aria-label="Selected decks">
  <b>{count} selected</b>
  <Checkbox
    label="Built"
    checked={chosen.every(({ built }) => built)}
    onchange={(built) => call('deck-list:set-built', { deckIds, built })}
  />
  <Button icon={Tag} onclick={() => (dialog = 'tags')}>Tags</Button>
  <Button icon={Copy} onclick={() => call('deck-list:duplicate', { deckIds })}>Duplicate</Button>
  <Button icon={Download} onclick={() => (dialog = 'export')}>Export</Button>
  <Button icon={Trash} onclick={remove}>Remove</Button>
</div>

{#if dialog === 'export'}
  <ExportDialog {deckIds} {cardGameId} onclose={() => (dialog = undefined)} />
{:else if dialog === 'tags'}
  <Dialog title="Tags of {count}" --dialog-width="400px" onclose={() => (dialog = undefined)}>
    <form onsubmit={addTag}>
      <TextField autofocus label="New tag" bind:value={newTag} />
      <Button type="submit">Add</Button>
    </form>
    <div>
      {#each tags as tag (tag)}
        {const tagged = $derived(chosen.filter((row) => row.tags.includes(tag)).length)}
        <Checkbox
          label={tag}
          aside={tagged > 0 && tagged < chosen.length ? `${tagged} of ${chosen.length}` : undefined}
          checked={tagged === chosen.length}
          onchange={(on) => call('deck-list:tag', { deckIds, tag, on })}
        />
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  b {
    flex: 1;
  }
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-1);
  }
</style>
