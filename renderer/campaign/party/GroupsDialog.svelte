<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { PARTY_GROUP } from '#shared/campaign/campaign.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import AddField from '../parts/AddField.svelte';
  import Field from '../parts/Field.svelte';
  import LongList from '../parts/LongList.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();
  const desk = useDesk();
</script>

<div style:--dialog-width="400px" style:display="contents">
  <Dialog title="Groups" {onclose}>
    <p class="soft">The characters in the first group are the party, which travels together.</p>
    <LongList label="Groups" items={desk.campaign.groups} keyOf={({ id }) => id}>
      {#snippet row({ id, name })}
        <div class="entry" style:padding="3px">
          <Field
            hideLabel
            isName
            label="Group {id}"
            value={name}
            onsave={(text, run) => desk.change('groups', id, { name: text }, run)}
          />
          <IconButton
            icon={Trash}
            label="Remove {name}"
            disabled={id === PARTY_GROUP}
            onclick={() => desk.remove('groups', id)}
          />
        </div>
      {/snippet}
    </LongList>
    <AddField label="New group" onadd={(name) => desk.add('groups', { name })} />
  </Dialog>
</div>
