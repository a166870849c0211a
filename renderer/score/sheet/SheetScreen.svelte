<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { formatTime } from '#shared/core/dates.ts';
  import { applyEdit, type SheetEdit } from '#shared/score/edit.ts';
  import { MOST_PLAYERS, nameOfPlayer, type Sheet, sheetScope, titleOfSheet } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import { notifyUndoable, UndoStack } from '../../core/undo.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import { go } from '../go.ts';
  import { reuseUnchanged } from '../reuse-unchanged.ts';
  import { typingRun } from '../typing-run.ts';
  import ClosedSheet from './ClosedSheet.svelte';
  import FinishDialog from './FinishDialog.svelte';
  import ModuleBanners from './ModuleBanners.svelte';
  import SheetOptions from './SheetOptions.svelte';
  import SheetTable from './SheetTable.svelte';
  import TimerButton from './TimerButton.svelte';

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

  async function reload(): Promise<void> {
    await call('score:reload-module', { sheetId });
    notify({ text: 'The module was reloaded.' });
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
        {#if !sheet.isCorrection}
          <TimerButton
            timer={sheet.timer}
            onchange={(timer) => onedit({ kind: 'details', details: { timer } })}
          />
        {/if}
        {#if sheet.module.info.downloadURL && !sheet.isCorrection}
          <Button icon={RefreshCw} title="Download {sheet.module.info.downloadURL}" onclick={reload}>
            Reload
          </Button>
        {/if}
        <ShareButton kind="sheet" id={sheetId} />
        <Button
          icon={UserPlus}
          data-repeats
          disabled={sheet.players.length >= MOST_PLAYERS}
          onclick={() => onedit({ kind: 'add-player' })}
        >
          Add a player
        </Button>
        <Button
          icon={sheet.totalsHidden ? Eye : EyeOff}
          onclick={() => onedit({ kind: 'details', details: { totalsHidden: !sheet.totalsHidden } })}
        >
          {sheet.totalsHidden ? 'Reveal totals' : 'Hide totals'}
        </Button>
        <Button kind="primary" icon={Flag} onclick={() => (isFinishing = true)}>Finish</Button>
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
