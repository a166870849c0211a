<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { RollTable } from '#shared/campaign/campaign.ts';
  import { DICE } from '#shared/campaign/notation/dice.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';

  interface Props {
    table: RollTable;
  }

  const { table }: Props = $props();
  const desk = useDesk();
  const save = (fields: Partial<RollTable>, run: string): unknown =>
    desk.change('rollTables', table.id, fields, run);
</script>

<Panel title="This table">
  {#snippet actions()}
    <IconButton
      small
      icon={Trash}
      label="Remove {table.name}"
      onclick={() => desk.remove('rollTables', table.id)}
    />
  {/snippet}
  <Field isName label="Name" value={table.name} onsave={(name, run) => save({ name }, run)} />
  <Field
    optional
    label="Dice"
    placeholder="None: rows come up by weight"
    notation={{ scan: DICE.scan }}
    value={table.dice ?? ''}
    onsave={(text, run) => save({ dice: text.trim() || null }, run)}
  />
</Panel>
