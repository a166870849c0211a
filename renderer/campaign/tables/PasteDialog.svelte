<script lang="ts">
  import { freeName } from '#shared/campaign/campaign.ts';
  import { readPastedTable } from '#shared/campaign/tables/paste.ts';
  import { rangeText } from '#shared/campaign/tables/rows.ts';
  import { counted } from '#shared/core/words.ts';
  import FormDialog from '../../ui/FormDialog.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';

  interface Props {
    onclose: () => void;
  }

  const EXAMPLE = 'On the road (d6)\n1-3 Nothing but wind\n4-5 2d4 wolves\n6 A pedlar with 3d6x10 gp';

  const { onclose }: Props = $props();
  const desk = useDesk();
  let text = $state('');
  let typedName = $state('');
  const { value: table, problems } = $derived(
    text.trim() ? readPastedTable(text) : { value: null, problems: [] },
  );
  const usualName = $derived(table?.name ? table.name : freeName('Table', desk.campaign.rollTables));

  async function add(): Promise<void> {
    desk.pick('tables', await desk.do('campaign:paste-table', { name: typedName.trim() || usualName, text }));
  }
</script>

<FormDialog title="Paste a table" verb="Add" isReady={table !== null} onsubmit={add} {onclose}>
  <label>
    <span class="eyebrow">One row a line</span>
    <!-- svelte-ignore a11y_autofocus (it is what the dialog is for) -->
    <textarea class="field" rows="6" placeholder={EXAMPLE} bind:value={text} autofocus></textarea>
  </label>
  <TextField label="Name" placeholder={usualName} maxlength={200} bind:value={typedName} />
  {#if problems.length > 0}<ProblemList problems={problems.slice(0, 3)} />{/if}
  {#if table}
    <div style:--long-list-height="176px">
      <p class="eyebrow" role="status">
        {counted(table.rows.length, 'row')}, {table.dice === null
          ? 'drawn by weight'
          : `rolled with ${table.dice}`}
      </p>
      <LongList label="Rows as they were read" items={[...table.rows.entries()]} keyOf={([index]) => index}>
        {#snippet row([, item])}
          <p class="row"><b class="figures">{rangeText(item) || `×${item.weight}`}</b> {item.text}</p>
        {/snippet}
      </LongList>
    </div>
  {:else}
    <p class="soft">
      Start each line with its totals, or give weights as in “3x Wolves”. A row that names one of the
      campaign’s monsters, hoards or tables is linked to it.
    </p>
  {/if}
</FormDialog>

<style>
  label {
    display: grid;
    gap: var(--space-half);
  }
  textarea.field {
    height: auto;
    padding: var(--space-1);
    resize: none;
  }
  .row {
    display: grid;
    grid-template-columns: 64px 1fr;
    padding-top: var(--space-half);
    overflow-wrap: anywhere;
  }
</style>
