<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { formatTime } from '#shared/core/dates.ts';
  import { applyEdit, type SheetEdit } from '#shared/score/edit.ts';
  import { nameOfPlayer, type Sheet, sheetScope, titleOfSheet } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notifyUndoable, UndoStack } from '../../core/undo.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import { go } from '../go.ts';
  import { reuseUnchanged } from '../reuse-unchanged.ts';
  import { typingRun } from '../typing-run.ts';
  import ClosedSheet from './ClosedSheet.svelte';
  import FinishDialog from './FinishDialog.svelte';
  import ModuleBanners from './ModuleBanners.svelte';
  import SheetActions from './SheetActions.svelte';
  import SheetOptions from './SheetOptions.svelte';
  import SheetTable from './SheetTable.svelte';

  interface Props {
    sheetId: string;
  }

  const { sheetId }: Props = $props();
  const live = new Live(['sheets', 'players', 'games'], () => call('score:sheet', { sheetId }));
  const undo = new UndoStack(() => sheetScope(sheetId));
  const reuseSheet = reuseUnchanged<Sheet | null | undefined>();
  const sheet = $derived(reuseSheet(live.value));
  let isFinishing = $state(false);

  async function save(edit: SheetEdit): Promise<void> {
    if (!sheet) return;
    const leaving = sheet.players.find(({ seat }) => edit.kind === 'remove-player' && seat === edit.seat);
    await live.change(applyEdit(sheet, edit), call('score:edit', { sheetId, edit, run: typingRun() }));
    if (leaving) await notifyUndoable(`Removed ${nameOfPlayer(leaving)}.`, sheetScope(sheetId));
  }

  function onedit(edit: SheetEdit): void {
    void save(edit);
  }
</script>

{#if sheet !== undefined}
  <Page
    title={sheet ? titleOfSheet(sheet) : 'Scores'}
    subtitle={sheet
      ? `${sheet.isCorrection ? 'Correcting the play of ' : ''}${formatTime(sheet.playedAt)}`
      : undefined}
  >
    {#snippet lead()}
      <IconButton icon={ArrowLeft} label="All sheets" onclick={() => go()} />
    {/snippet}

    {#snippet actions()}
      {#if sheet}
        <UndoButtons {undo} />
        <SheetActions {sheet} {onedit} onfinish={() => (isFinishing = true)} />
      {/if}
    {/snippet}

    {#if sheet}
      <div class="stack">
        <ModuleBanners {sheet} />
        <SheetOptions {sheet} {onedit} />
        <SheetTable {sheet} {onedit} />
      </div>
      {#if isFinishing}<FinishDialog {sheet} {onedit} onclose={() => (isFinishing = false)} />{/if}
    {:else}
      <ClosedSheet {sheetId} />
    {/if}
  </Page>
{/if}

<style>
  .stack {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
  }
</style>
