<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Trash from '@lucide/svelte/icons/trash';
  import { formatTime } from '#shared/core/dates.ts';
  import { resultsOf } from '#shared/score/history.ts';
  import { nameOfPlayer, type Sheet } from '#shared/score/sheet.ts';
  import { call } from '../core/bridge.ts';
  import { notify } from '../core/notices.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import { toneOfGame } from './colour.ts';
  import { go } from './go.ts';
  import { formatPoints } from './wording.ts';

  interface Props {
    sheets: readonly Sheet[];
  }

  const { sheets }: Props = $props();

  async function remove({ id: sheetId, module }: Sheet): Promise<void> {
    await call('score:set-removed', { sheetId, removed: true });
    notify({
      text: `Removed the ${module.info.name} sheet.`,
      undo: () => call('score:set-removed', { sheetId, removed: false }),
    });
  }

  function describe(sheet: Sheet): string {
    const players = sheet.totalsHidden
      ? sheet.players.map(nameOfPlayer)
      : resultsOf(sheet).map(({ name, total }) => `${name}: ${formatPoints(total)}`);
    return `${sheet.playId ? 'Correction of ' : ''}${formatTime(sheet.playedAt)} · ${players.join(', ')}`;
  }
</script>

<ShortList items={sheets}>
  {#snippet row(sheet)}
    {const name = $derived(sheet.module.info.name)}
    <ItemRow
      icon={NotebookPen}
      tone={toneOfGame(name)}
      title={name}
      detail={describe(sheet)}
      onopen={() => go('sheets', sheet.id)}
    >
      <IconButton icon={Trash} label="Remove the {name} sheet" onclick={() => remove(sheet)} />
    </ItemRow>
  {/snippet}
</ShortList>
