<!-- The campaign's library of pictures, for handouts and maps alike. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import { pictureAddress } from '../parts/pictures.svelte.ts';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
</script>

<Dialog title="Pictures" {onclose}>
  {#each desk.campaign.pictures as { id, name, category, width, height, type, digest } (id)}
    <div class="entry" data-row>
      <img src={pictureAddress(digest)} alt="" />
      <Field
        isName
        label="Name"
        value={name}
        onsave={(text, run) => desk.change('pictures', id, { name: text }, run)}
      />
      <Field
        label="Category"
        value={category}
        onsave={(text, run) => desk.change('pictures', id, { category: text }, run)}
      />
      <p class="soft figures">{width} × {height}<br />{type.toUpperCase()}</p>
      <IconButton icon={Trash} label="Remove {name}" onclick={() => desk.remove('pictures', id)} />
    </div>
  {:else}
    <p class="soft">Add PNG, JPEG, GIF or WebP files, to put into handouts or to draw over on the map.</p>
  {/each}
  {#snippet actions()}<Button kind="primary" onclick={() => desk.do('campaign:add-pictures', {})}>
      Add pictures
    </Button>{/snippet}
</Dialog>

<style>
  .entry > img,
  .entry > p.soft {
    flex: 0 0 80px;
  }
  img {
    width: 80px;
    height: 56px;
    object-fit: contain;
  }
</style>
