<script lang="ts">
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute } from '../core/navigation.svelte.ts';
  import CollectionPage from './CollectionPage.svelte';

  const live = new Live(['collections'], () => call('collection:list', {}));
  const collections = $derived(live.value ?? []);
  // Asked only once, so that a change in another window does not swap the list.
  const lastUsed = new Live([], () => call('collection:last-used', {}));
  const openId = $derived(currentRoute().path[0] ?? lastUsed.value);
  const open = $derived(openId && (collections.find(({ id }) => id === openId) ?? collections[0]));
</script>

{#if open}
  {#key `${open.id} ${open.catalogueId}`}<CollectionPage collection={open} {collections} />{/key}
{/if}
