<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Plus from '@lucide/svelte/icons/plus';
  import { byId, freeName } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import Split from '../parts/Split.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import RowForm from './RowForm.svelte';
  import RowList from './RowList.svelte';
  import TableForm from './TableForm.svelte';

  const desk = useDesk();
  const { rollTables, tableRows } = $derived(desk.campaign);
  const table = $derived(byId(rollTables, desk.pickedId) ?? rollTables[0]);
  const rows = $derived(tableRows.filter(({ tableId }) => tableId === table?.id));
  let rowId = $state<number | null>(null);
  const row = $derived(byId(rows, rowId) ?? rows[0]);
  let isPasting = $state(false);

  async function addTable(): Promise<void> {
    desk.pick('tables', await desk.add('rollTables', { name: freeName('Table', rollTables) }));
  }
</script>

{#if table}
  <Split>
    <div class="entry">
      <RecordSelect
        hideLabel
        label="Table"
        records={rollTables}
        value={table.id}
        onchange={(id) => desk.pick('tables', id)}
      />
      <Button icon={ClipboardPaste} onclick={() => (isPasting = true)}>Paste a table</Button>
      <Button icon={Plus} onclick={addTable}>New table</Button>
    </div>
    <ResultPanel {table} hasRows={rows.length > 0} onrolled={(id) => (rowId = id)} />
    <RowList {table} {rows} pickedId={row?.id} onpick={(id) => (rowId = id)} />
    {#snippet side()}
      {#if row}{#key row.id}<RowForm {table} {row} />{/key}{/if}
      {#key table.id}<TableForm {table} />{/key}
    {/snippet}
  </Split>
{:else}
  <EmptyState
    icon={ListOrdered}
    title="No table yet"
    text="Roll for who is on the road, what is in the chest, or anything else. Paste a table from a book, or write your own."
  >
    <Button kind="primary" icon={ClipboardPaste} onclick={() => (isPasting = true)}>Paste a table</Button>
    <Button icon={Plus} onclick={addTable}>New table</Button>
  </EmptyState>
{/if}

{#if isPasting}<PasteDialog onclose={() => (isPasting = false)} />{/if}
