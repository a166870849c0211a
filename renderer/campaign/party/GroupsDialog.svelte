<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { PARTY_GROUP } from '#shared/campaign/campaign.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
</script>

<div style:--dialog-width="400px" style:display="contents">
  <Dialog title="Groups" {onclose}>
    <p class="soft">The characters in the first group are the party, which travels together.</p>
    {#each desk.campaign.groups as { id, name } (id)}
      <div class="entry">
        <Field
          hideLabel
          label="Group {id}"
          value={name}
          onsave={(text) => desk.change('groups', id, { name: text })}
        />
        <IconButton
          icon={Trash}
          label="Remove {name}"
          disabled={id === PARTY_GROUP}
          onclick={() => desk.remove('groups', id)}
        />
      </div>
    {/each}
    <Field
      hideLabel
      label="New group"
      placeholder="New group"
      value=""
      onsave={(name) => name.trim() && desk.add('groups', { name })}
    />
  </Dialog>
</div>
