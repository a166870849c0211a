<!-- Asks for the name first, because a module's id is made from it and then never changes. -->
<script lang="ts">
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/TextField.svelte';
  import { go } from './go.ts';

  interface Props {
    /** The module to copy. Without one, the new module is blank. */
    original?: { id: string; name: string };
    onclose: () => void;
  }

  const { original, onclose }: Props = $props();
  const form = $props.id();
  let name = $derived(original ? `${original.name} copy` : '');

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    go('modules', await call('score:create-module', { name, copyOf: original?.id }));
  }
</script>

<Dialog
  --dialog-width="420px"
  title={original ? `A copy of ${original.name}` : 'New module'}
  closeLabel="Cancel"
  {onclose}
>
  <form id={form} onsubmit={create}>
    <TextField
      label="Name"
      autofocus
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  </form>
  {#snippet actions()}
    <Button kind="primary" type="submit" {form} disabled={!name.trim()}>Create</Button>
  {/snippet}
</Dialog>
