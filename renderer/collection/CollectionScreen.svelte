<script lang="ts">
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute } from '../core/navigation.svelte.ts';
  import CollectionPage from './CollectionPage.svelte';

  const live = new Live(['collections'], () => call('collection:list', {}));
  const collections = $derived(live.value ?? []);
  const open = $derived(collections.find(({ id }) => id === currentRoute().path[0]) ?? collections[0]);
</script>

{#if open}
  {#key `${open.id} ${open.catalogueId}`}<CollectionPage collection={open} {collections} />{/key}
{/if}
