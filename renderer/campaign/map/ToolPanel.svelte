<!-- The options of the tool in hand. -->
<script lang="ts">
  import { byId } from '#shared/campaign/campaign.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { optionsOf, useDesk } from '../desk.svelte.ts';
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

{#if tool !== 'select' && tool !== 'place' && tool !== 'route'}
  <Panel title={TOOLS[tool].name}>
    {#if tool === 'put'}
      <Select
        label="Who"
        value={board.whoId}
        options={optionsOf(entities, 'The whole party')}
        onchange={(id) => (board.whoId = id)}
      />
    {:else if tool === 'picture'}
      {#if picture}<Select
          label="Picture"
          value={picture.id}
          options={optionsOf(pictures)}
          onchange={(id) => (pen.pictureId = id)}
        />{/if}
      <Button onclick={addPictures}>Add pictures</Button>
    {:else}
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
  </Panel>
{/if}
