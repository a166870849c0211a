<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { formatTime } from '#shared/core/dates.ts';
  import { applyEdit, type SheetEdit } from '#shared/score/edit.ts';
  import { MOST_PLAYERS, nameOfPlayer, type Sheet } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Banner from '../../ui/Banner.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import FileProblems from '../FileProblems.svelte';
  import { go } from '../go.ts';
  import { reuseUnchanged } from '../reuse-unchanged.ts';
  import FinishDialog from './FinishDialog.svelte';
  import SheetOptions from './SheetOptions.svelte';
  import SheetTable from './SheetTable.svelte';

  interface Props {
    sheetId: string;
  }

  const { sheetId }: Props = $props();
  const live = new Live(['sheets'], () => call('score:sheet', { sheetId }));
  const known = new Live(['plays'], () => call('score:players', {}));
  const isOutdated = new Live(['modules'], () => call('score:is-outdated', { sheetId }));
  const reuseSheet = reuseUnchanged<Sheet | null | undefined>();
  const sheet = $derived(reuseSheet(live.value));
  let isFinishing = $state(false);

  function onedit(edit: SheetEdit): void {
    if (!sheet) return;
    const position = sheet.players.findIndex(
      ({ seat }) => edit.kind === 'remove-player' && seat === edit.seat,
    );
    const player = sheet.players[position];
    if (player) {
      const comeback = { sheetId, edit: { kind: 'add-player' as const, position, player } };
      notify({ text: `Removed ${nameOfPlayer(player)}.`, undo: () => call('score:edit', comeback) });
    }
    void live.change(applyEdit(sheet, edit), call('score:edit', { sheetId, edit }));
  }

  async function reload(): Promise<void> {
    await call('score:reload-module', { sheetId });
    notify({ text: 'The module was reloaded.' });
  }
</script>

{#if sheet !== undefined}
  <Page
    title={sheet?.module.info.name.trim() || 'Scores'}
    subtitle={sheet
      ? `${sheet.playId ? 'Correcting the play of ' : ''}${formatTime(sheet.playedAt)}`
      : undefined}
  >
    {#snippet lead()}
      <IconButton icon={ArrowLeft} label="All sheets" onclick={() => go()} />
    {/snippet}

    {#snippet actions()}
      {#if sheet}
        {#if sheet.module.info.downloadURL && !sheet.playId}
          <Button icon={RefreshCw} title="Download {sheet.module.info.downloadURL}" onclick={reload}>
            Reload
          </Button>
        {/if}
        <Button
          icon={UserPlus}
          disabled={sheet.players.length >= MOST_PLAYERS}
          onclick={() => onedit({ kind: 'add-player' })}
        >
          Add player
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
        {#if isOutdated.value}
          <Banner
            text="The library has another version of this module. Answers to rows that it lacks would be dropped."
          >
            <Button onclick={() => call('score:update-module', { sheetId })}>Use that version</Button>
          </Banner>
        {/if}
        <FileProblems moduleId={sheet.moduleId} />
        <SheetOptions {sheet} {onedit} />
        <SheetTable {sheet} known={known.value} {onedit} />
      </div>
      {#if isFinishing}<FinishDialog {sheet} {onedit} onclose={() => (isFinishing = false)} />{/if}
    {:else}
      <EmptyState
        icon={NotebookPen}
        title="This sheet is closed"
        text="It was finished, and is in the history, or else it was removed."
      >
        <Button onclick={() => call('score:set-removed', { sheetId, removed: false })}>Bring it back</Button>
        <Button kind="primary" onclick={() => go('history')}>History</Button>
      </EmptyState>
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
