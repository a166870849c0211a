<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    onchoose?: () => void;
  }

  const { onchoose }: Props = $props();

  function choose(what: 'files' | 'folder'): Promise<void> {
    onchoose?.();
    return what === 'files' ? call('cards:choose-game', {}) : call('library:choose', { what });
  }
</script>

<Button icon={FolderOpen} onclick={() => choose('folder')}>Choose a folder…</Button>
<Button icon={FileUp} onclick={() => choose('files')}>Choose files…</Button>
