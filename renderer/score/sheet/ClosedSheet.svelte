<!-- Stands in for a sheet that was finished or removed while a window showed it. -->
<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { SHEET_KIND } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';

  interface Props {
    sheetId: string;
  }

  const { sheetId }: Props = $props();
  const bin = new Live(['sheets'], () => call('bin:list', {}));
</script>

{#if bin.value?.some(({ kind, itemId }) => kind === SHEET_KIND && itemId === sheetId)}
  <EmptyState icon={NotebookPen} title="This sheet is in the Bin" text="It has all its answers still.">
    <Button kind="primary" onclick={() => call('library:restore', { kind: SHEET_KIND, id: sheetId })}>
      Restore
    </Button>
  </EmptyState>
{:else if bin.value}
  <EmptyState icon={NotebookPen} title="This sheet is closed" text="A finished game is in the History.">
    <Button kind="primary" onclick={() => navigate({ tool: 'history', path: [] })}>Open the History</Button>
  </EmptyState>
{/if}
