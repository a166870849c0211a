<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Answer } from '#shared/score/answers.ts';
  import { MOST_PLAYERS, nameOfPlayer, type SheetPlayer, withAnswer } from '#shared/score/sheet.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import { notify } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import SheetTable from './SheetTable.svelte';
  import { formatStart } from './wording.ts';

  interface Props {
    sheetId: string;
  }

  const { sheetId }: Props = $props();
  const live = new Live(['sheets'], () => call('score:sheet', { sheetId }));
  const sheet = $derived(live.value);

  function showAtOnce(changed: SheetPlayer, saving: Promise<void>): void {
    if (!sheet) return;
    const players = sheet.players.map((player) => (player.seat === changed.seat ? changed : player));
    void live.change({ ...sheet, players }, saving);
  }

  function onanswer(player: SheetPlayer, control: number, answer: Answer | null): void {
    showAtOnce(
      withAnswer(player, control, answer),
      call('score:answer', { sheetId, seat: player.seat, control, answer }),
    );
  }

  function onname(player: SheetPlayer, name: string): void {
    showAtOnce({ ...player, name }, call('score:name-player', { sheetId, seat: player.seat, name }));
  }

  async function onremove(player: SheetPlayer, position: number): Promise<void> {
    await call('score:remove-player', { sheetId, seat: player.seat });
    notify({
      text: `Removed ${nameOfPlayer(player)}.`,
      undo: () => call('score:restore-player', { sheetId, position, player }),
    });
  }

  async function reload(): Promise<void> {
    await call('score:reload-module', { sheetId });
    notify({ text: 'The module was reloaded.' });
  }
</script>

{#if sheet !== undefined}
  <Page
    title={sheet?.module.info.name ?? 'Scores'}
    subtitle={sheet ? formatStart(sheet.startedAt) : undefined}
  >
    {#snippet lead()}
      <IconButton
        icon={ArrowLeft}
        label="All sheets"
        onclick={() => navigate({ tool: 'scores', path: [] })}
      />
    {/snippet}

    {#snippet actions()}
      {#if sheet?.module.info.downloadURL}
        <Button icon={RefreshCw} title="Download {sheet.module.info.downloadURL}" onclick={reload}>
          Reload
        </Button>
      {/if}
      {#if sheet}
        <Button
          icon={UserPlus}
          disabled={sheet.players.length >= MOST_PLAYERS}
          onclick={() => call('score:add-player', { sheetId })}
        >
          Add player
        </Button>
      {/if}
    {/snippet}

    {#if sheet}
      <SheetTable module={sheet.module} players={sheet.players} {onanswer} {onname} {onremove} />
    {:else}
      <EmptyState
        icon={NotebookPen}
        title="This sheet was removed"
        text="Its scores are still in the library."
      >
        <Button kind="primary" onclick={() => call('score:set-removed', { sheetId, removed: false })}>
          Bring it back
        </Button>
      </EmptyState>
    {/if}
  </Page>
{/if}
