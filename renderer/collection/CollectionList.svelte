<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { type Collection, DEFAULT_COLLECTION } from '#shared/calls/collection.ts';
  import { removeItem } from '../core/library-actions.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';
  import CollectionDialog from './CollectionDialog.svelte';
  import SideGroup from './SideGroup.svelte';
  import SideLine from './SideLine.svelte';

  interface Props {
    collections: Collection[];
    open: Collection;
    onmove: () => void;
  }

  const { collections, open, onmove }: Props = $props();
  let naming = $state<'new' | 'open'>();
  const items = $derived<MenuItem[]>([
    { label: 'Rename…', icon: Pencil, run: () => (naming = 'open') },
    { label: 'Match with a game…', icon: Link, run: onmove },
    {
      label: 'Remove this collection',
      icon: Trash,
      disabled: open.id === DEFAULT_COLLECTION,
      run: () => removeItem('collections', open.id, open.name),
    },
  ]);
</script>

<SideGroup title="Collections">
  {#snippet actions()}
    {#await import('../ui/Menu.svelte') then { default: Menu }}
      <Menu label="More for {open.name}" {items} />
    {/await}
    <IconButton icon={Plus} label="New collection" onclick={() => (naming = 'new')} />
  {/snippet}
  {#each collections as { id, name } (id)}
    <SideLine {name} isChosen={id === open.id} onclick={() => navigate({ tool: 'collection', path: [id] })} />
  {/each}
</SideGroup>

{#if naming}
  <CollectionDialog renamed={naming === 'open' ? open : undefined} onclose={() => (naming = undefined)} />
{/if}
