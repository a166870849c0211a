<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Trash from '@lucide/svelte/icons/trash';
  import { formatTime } from '#shared/core/dates.ts';
  import { nameOfPlayer, scoresOf, type Sheet, SHEET_KIND, titleOfSheet } from '#shared/score/sheet.ts';
  import { removeItem } from '../core/library-actions.ts';
  import IconButton from '../ui/IconButton.svelte';
  import ItemRow from '../ui/ItemRow.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import { toneOfGame } from '../library/players/colours.ts';
  import { go } from './go.ts';
  import { formatPoints } from './wording.ts';

  interface Props {
    sheets: readonly Sheet[];
  }

  const { sheets }: Props = $props();

  function describe(sheet: Sheet): string {
    const scores = sheet.totalsHidden ? [] : scoresOf(sheet);
    const players = sheet.players.map((player, column) => {
      const total = scores[column]?.total;
      return total === undefined ? nameOfPlayer(player) : `${nameOfPlayer(player)}: ${formatPoints(total)}`;
    });
    return `${sheet.isCorrection ? 'Correction of ' : ''}${formatTime(sheet.playedAt)} · ${players.join(', ')}`;
  }
</script>

<ShortList items={sheets}>
  {#snippet row(sheet)}
    {const name = $derived(titleOfSheet(sheet))}
    <ItemRow
      icon={NotebookPen}
      tone={toneOfGame(name)}
      title={name}
      detail={describe(sheet)}
      onopen={() => go('sheets', sheet.id)}
    >
      <IconButton
        icon={Trash}
        label="Remove the {name} sheet"
        onclick={() => removeItem(SHEET_KIND, sheet.id, `the ${name} sheet`)}
      />
    </ItemRow>
  {/snippet}
</ShortList>
