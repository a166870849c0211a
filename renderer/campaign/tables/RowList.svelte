<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { byId, type RollTable, type RollTableRow } from '#shared/campaign/campaign.ts';
  import { formatChance } from '#shared/campaign/dice/odds.ts';
  import { sortOf } from '#shared/campaign/members.ts';
  import { chancesOfRows, NO_TOP, rangeText } from '#shared/campaign/tables/rows.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';

  interface Props {
    table: RollTable;
    rows: RollTableRow[];
    pickedId: number | undefined;
    onpick: (id: number) => void;
  }

  const { table, rows, pickedId, onpick }: Props = $props();
  const desk = useDesk();
  const { entities, hoards, rollTables } = $derived(desk.campaign);
  const odds = $derived(chancesOfRows(table, rows));

  /** It takes the first total that has no row, or else the one after the highest. */
  async function addRow(): Promise<void> {
    const low = Math.min(NO_TOP, odds?.missed[0] ?? Math.max(0, ...rows.map(({ high }) => high ?? 0)) + 1);
    onpick(await desk.add('tableRows', { tableId: table.id, low, high: low }));
  }
</script>

<Panel title="Rows">
  {#snippet actions()}<Button icon={Plus} onclick={addRow}>Add a row</Button>{/snippet}
  {#if rows.length > 0 && odds?.missed.length}
    <p class="gap" role="status">
      No row has {listed(odds.missed.map(String), 6)}, which {table.dice} can roll.
    </p>
  {/if}
  <LongList label="Rows" items={rows} keyOf={({ id }) => id}>
    {#snippet row(item)}
      {const monster = $derived(byId(entities, item.monsterId))}
      {const hoard = $derived(byId(hoards, item.hoardId))}
      {const next = $derived(byId(rollTables, item.nextTableId))}
      <button type="button" class="line" aria-pressed={item.id === pickedId} onclick={() => onpick(item.id)}>
        <b class="figures">{table.dice === null ? `×${item.weight}` : rangeText(item) || '–'}</b>
        <span class="grow">
          {#if item.text}{item.text}{:else}<span class="soft">Empty</span>{/if}
          {#if monster}<span class="chip" data-tone="attack">{item.count} × {sortOf(monster)}</span>{/if}
          {#if hoard}<span class="chip" data-tone="treasure">{hoard.name}</span>{/if}
          {#if next}<span class="chip" data-tone="gem">Then {next.name}</span>{/if}
        </span>
        {#if odds}<span class="soft figures">{formatChance(odds.chances.get(item) ?? 0)}</span>{/if}
      </button>
    {/snippet}
  </LongList>
</Panel>

<style>
  button.line {
    width: 100%;
    padding-inline: var(--space-1);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
  }
  b {
    flex: none;
    min-width: 48px;
  }
  .gap {
    color: var(--danger);
  }
</style>
