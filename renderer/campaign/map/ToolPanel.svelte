<!-- The options of the tool in hand. -->
<script lang="ts">
  import { byId } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import SecretBox from '../parts/SecretBox.svelte';
  import type { Board } from './board.svelte.ts';
  import { COLOURS, FILLABLE, TOOLS } from './tools.ts';

  interface Props {
    board: Board;
  }

  const { board }: Props = $props();
  const desk = useDesk();
  const { tool, pen } = $derived(board);
  const { pictures, entities } = $derived(desk.campaign);
  const picture = $derived(byId(pictures, pen.pictureId) ?? pictures[0]);

  async function addPictures(): Promise<void> {
    pen.pictureId = (await desk.do('campaign:add-pictures', {})) ?? pen.pictureId;
  }
</script>

{#if tool !== 'select'}
  <Panel title={TOOLS[tool].name}>
    {#if tool === 'put'}
      <RecordSelect
        label="Who"
        value={board.whoId}
        none="The whole party"
        records={entities}
        onchange={(id) => (board.whoId = id)}
      />
    {:else if tool === 'picture'}
      {#if picture}<RecordSelect
          label="Picture"
          value={picture.id}
          records={pictures}
          onchange={(id) => (pen.pictureId = id ?? 0)}
        />{/if}
      <Button onclick={addPictures}>Add pictures</Button>
    {:else if tool !== 'place' && tool !== 'route'}
      <Select
        label="Colour"
        value={pen.colour}
        options={COLOURS}
        onchange={(colour) => (pen.colour = colour)}
      />
      {#if FILLABLE.includes(tool)}<Checkbox
          label="Filled"
          checked={pen.fill}
          onchange={(fill) => (pen.fill = fill)}
        />{/if}
    {/if}
    {#if tool !== 'put'}<SecretBox
        checked={board.addsSecret}
        onchange={(secret) => (board.addsSecret = secret)}
      />{/if}
  </Panel>
{/if}
