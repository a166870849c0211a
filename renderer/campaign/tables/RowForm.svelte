<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { RollTable, RollTableRow } from '#shared/campaign/campaign.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import { readNotation } from '#shared/campaign/notation/notation.ts';
  import { rangeText, scanRange } from '#shared/campaign/tables/rows.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';

  interface Props {
    table: RollTable;
    row: RollTableRow;
  }

  const { table, row }: Props = $props();
  const desk = useDesk();
  const { entities, hoards, rollTables } = $derived(desk.campaign);
  const monsters = $derived(entities.filter(({ kind, id }) => kind === 'monster' || id === row.monsterId));
  const save = (fields: Partial<RollTableRow>, run?: string): unknown =>
    desk.change('tableRows', row.id, fields, run);
</script>

<Panel title="Row">
  {#snippet actions()}
    <IconButton small icon={Trash} label="Remove the row" onclick={() => desk.remove('tableRows', row.id)} />
  {/snippet}
  <Field
    rows={2}
    label="Result"
    placeholder="2d4 wolves, 3d6x10 paces off"
    value={row.text}
    onsave={(text, run) => save({ text }, run)}
  />
  {#if table.dice === null}
    <NumberField
      label="Weight"
      value={row.weight}
      onsave={(weight, run) => save({ weight: weight ?? 1 }, run)}
    />
  {:else}
    <Field
      label="Totals"
      placeholder="1-3"
      notation={{ scan: scanRange }}
      value={rangeText(row)}
      onsave={(text, run) => save({ ...readNotation({ scan: scanRange }, text).value }, run)}
    />
  {/if}
  <div class="columns" style:--column="96px">
    <RecordSelect
      label="Monster"
      none="None"
      records={monsters}
      value={row.monsterId}
      onchange={(monsterId) => save({ monsterId })}
    />
    {#if row.monsterId !== null}
      <Field
        label="How many"
        notation={{ scan: DICE.scan }}
        value={row.count}
        onsave={(count, run) => save({ count }, run)}
      />
    {/if}
  </div>
  <RecordSelect
    label="Hoard"
    none="None"
    records={hoards}
    value={row.hoardId}
    onchange={(hoardId) => save({ hoardId })}
  />
  <RecordSelect
    label="Then roll on"
    none="No other table"
    records={rollTables}
    value={row.nextTableId}
    onchange={(nextTableId) => save({ nextTableId })}
  />
</Panel>
