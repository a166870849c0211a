<!-- The buttons above an open sheet. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { MOST_PLAYERS, type Sheet } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { notify } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ShareButton from '../../ui/ShareButton.svelte';
  import TimerButton from './TimerButton.svelte';

  interface Props {
    sheet: Sheet;
    onedit: (edit: SheetEdit) => void;
    onfinish: () => void;
  }

  const { sheet, onedit, onfinish }: Props = $props();
  // Each part on its own, so that an answer does not draw the buttons anew.
  const { id: sheetId, module, timer, isCorrection, totalsHidden } = $derived(sheet);
  const isFull = $derived(sheet.players.length >= MOST_PLAYERS);

  async function reload(): Promise<void> {
    await call('score:reload-module', { sheetId });
    notify({ text: 'The module was reloaded.' });
  }
</script>

{#if !isCorrection}
  <TimerButton {timer} onchange={(now) => onedit({ kind: 'details', details: { timer: now } })} />
  {#if module.info.downloadURL}
    <Button icon={RefreshCw} title="Download {module.info.downloadURL}" onclick={reload}>Reload</Button>
  {/if}
{/if}
<ShareButton kind="sheet" id={sheetId} />
<Button icon={UserPlus} data-repeats disabled={isFull} onclick={() => onedit({ kind: 'add-player' })}>
  Add a player
</Button>
<Button
  icon={totalsHidden ? Eye : EyeOff}
  onclick={() => onedit({ kind: 'details', details: { totalsHidden: !totalsHidden } })}
>
  {totalsHidden ? 'Reveal totals' : 'Hide totals'}
</Button>
<Button kind="primary" icon={Flag} onclick={onfinish}>Finish</Button>
