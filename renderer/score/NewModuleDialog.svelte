<!-- Asks for the name first, because a module's id is made from it and then never changes. -->
<script lang="ts">
  import { call } from '../core/bridge.ts';
  import NameDialog from '../ui/NameDialog.svelte';
  import { go } from './go.ts';

  interface Props {
    /** The module to copy. Without one, the new module is blank. */
    original?: { id: string; name: string };
    onclose: () => void;
  }

  const { original, onclose }: Props = $props();

  async function create(name: string): Promise<void> {
    go('modules', await call('score:create-module', { name, copyOf: original?.id }));
  }
</script>

<NameDialog
  title={original ? `A copy of ${original.name}` : 'New module'}
  label="Name"
  verb="Create"
  suggested={original && `${original.name} copy`}
  onsubmit={create}
  {onclose}
/>
