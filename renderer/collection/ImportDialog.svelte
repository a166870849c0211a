<!-- Takes a file or pasted cells, and shows how they were understood before anything changes. -->
<script lang="ts" module>
  import type { ImportOrder } from '#shared/calls/collection.ts';

  export interface ImportStart {
    mode: ImportOrder['mode'];
    /** What was pasted or dropped already. */
    source?: ImportOrder['source'];
  }

  /** By collection: the import that it begins with when it is opened. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  export const pendingImports = new Map<string, ImportStart>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { type Collection, type ImportPreview, scopeOf } from '#shared/calls/collection.ts';
  import type { Role } from '#shared/collection/columns.ts';
  import { describeImport } from '#shared/collection/import-words.ts';
  import { fileName } from '#shared/core/paths.ts';
  import { counted } from '#shared/core/words.ts';
  import { call } from '../core/bridge.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import { notifyUndoable } from '../core/undo.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemList from '../ui/ProblemList.svelte';
  import Refusal from '../ui/Refusal.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Attempt } from '../core/attempt.svelte.ts';
  import ImportSource from './ImportSource.svelte';
  import PreviewTable from './PreviewTable.svelte';

  interface Props {
    collection: Collection;
    /** Whether its catalogue is the user's own. */
    isOwn: boolean;
    /** How many the collection holds now. */
    copies: number;
    start: ImportStart;
    onclose: () => void;
  }

  const MODES = [
    { value: 'add', label: 'Add to the collection' },
    { value: 'replace', label: 'Replace it' },
    { value: 'catalogue', label: 'Only add to the catalogue' },
  ] as const;

  const { collection, isOwn, copies, start, onclose }: Props = $props();
  const attempt = new Attempt();
  let source = $state.raw<ImportOrder['source'] | undefined>(untrack(() => start.source));
  let mode = $state(untrack(() => start.mode));
  let grows = $state(untrack(() => isOwn));
  let oneEach = $state(false);
  let roles = $state.raw<Role[]>();
  let preview = $state.raw<ImportPreview>();
  let isReading = $state(false);

  const collectionId = $derived(collection.id);
  // Adding and replacing read a table alike, so that choice needs no new preview.
  const readAs = $derived(mode === 'replace' ? 'add' : mode);
  const order = $derived(source && { collectionId, source, roles, grows, oneEach, mode: readAs });
  const brings = $derived(
    preview && (mode === 'catalogue' ? preview.added : preview.copies + preview.wanted + preview.added),
  );

  $effect(() => {
    const asked = order;
    if (!asked) return;
    isReading = true;
    void attempt.run(async () => {
      const answer = await call('collection:preview', asked).catch((failure: unknown) => {
        if (asked === order) startOver();
        throw failure;
      });
      if (asked !== order) return;
      if (answer) [preview, isReading] = [answer, false];
      else startOver();
    });
  });

  function startOver(): void {
    [source, roles, preview, isReading, oneEach] = [undefined, undefined, undefined, false, false];
  }

  /** The dialog goes first, so that the window can be used, and a long import cancelled. */
  async function finish(): Promise<void> {
    if (!order) return;
    const final = { ...order, mode, skipsBadRows: Boolean(preview?.badRows) };
    onclose();
    const totals = await call('collection:import', final);
    if (totals)
      await notifyUndoable(`Imported ${describeImport(totals, final.mode)}.`, scopeOf(final.collectionId));
    else notify({ text: 'The import was cancelled, and nothing has changed.' });
  }

  /** It gets the preview again, in a collection of the game that knows its cards. */
  async function importAsNew(path: string): Promise<void> {
    onclose();
    const id = await call('collection:create-for-file', { path });
    pendingImports.set(id, { mode: 'add', source: { path } });
    navigate({ tool: 'collection', path: [id] });
  }
</script>

<div style:--dialog-width={source ? '1040px' : '560px'}>
  <Dialog title="Import into {collection.name}" closeLabel="Cancel" {onclose}>
    {#if !source}
      <ImportSource onchoose={(chosen) => (source = chosen)} />
      <Refusal {attempt} />
    {:else}
      <div class="line">
        <p role="status">
          <strong>{'path' in source ? fileName(source.path) : 'Pasted cells'}:</strong>
          {isReading || !preview
            ? 'reading…'
            : `${counted(preview.rowCount, 'row')}, with ${describeImport(preview, mode)}.`}
        </p>
        <Button kind="quiet" onclick={startOver}>Choose another</Button>
      </div>
      {#if preview}
        <div class="line">
          <Segmented
            label="What to do"
            value={mode}
            options={MODES.slice(0, isOwn ? 3 : 2)}
            onchange={(value) => (mode = value)}
          />
          {#if isOwn && mode !== 'catalogue'}
            <Checkbox
              label="Add new cards to the catalogue"
              checked={grows}
              onchange={(checked) => (grows = checked)}
            />
          {/if}
          {#if mode !== 'catalogue' && (preview.isCardList || oneEach)}
            <Checkbox
              label="I own one of each"
              checked={oneEach}
              onchange={(checked) => (oneEach = checked)}
            />
          {/if}
          {#if mode === 'replace'}
            <p class="soft">
              This takes out the {counted(copies, 'copy', 'copies')} that it has now. Undo brings them back.
            </p>
          {/if}
        </div>
        {#if 'path' in source && preview.typed * 2 > preview.cards}
          {const { path } = $derived(source)}
          <div class="line other-game">
            <p>Most of these cards are not in this collection’s game.</p>
            <Button onclick={() => importAsNew(path)}>Make a new collection of them</Button>
          </div>
        {/if}
        <PreviewTable {preview} roles={roles ?? preview.roles} onchange={(changed) => (roles = changed)} />
        {#if preview.problems.length > 0}<ProblemList problems={preview.problems} />{/if}
      {/if}
    {/if}
    {#snippet actions()}
      <Button kind="primary" disabled={isReading || !brings} onclick={finish}>
        {mode === 'replace' ? 'Replace' : 'Import'}{preview?.badRows
          ? ` without ${counted(preview.badRows, 'faulty row')}`
          : ''}
      </Button>
    {/snippet}
  </Dialog>
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) 12px;
  }
  .other-game {
    justify-content: space-between;
    padding: var(--space-1) 12px;
    border-radius: var(--radius-l);
    background: var(--caution-wash);
  }
  [role='status'] {
    flex: 1;
  }
</style>
