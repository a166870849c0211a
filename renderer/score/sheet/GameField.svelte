<!-- The game that a general sheet is for. -->
<script lang="ts">
  import type { SheetEdit } from '#shared/score/edit.ts';
  import type { Sheet } from '#shared/score/sheet.ts';
  import GameBox from '../GameBox.svelte';

  interface Props {
    label: string;
    sheet: Sheet;
    onedit: (edit: SheetEdit) => void;
  }

  const { label, sheet, onedit }: Props = $props();
</script>

<GameBox
  {label}
  title={sheet.module.info.name}
  onchange={(name, gameId) => onedit({ kind: 'game', name, gameId })}
/>
