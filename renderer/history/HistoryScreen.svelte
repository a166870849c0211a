<script lang="ts">
  import { filterFromPath } from '#shared/history/filter.ts';
  import { currentRoute } from '../core/navigation.svelte.ts';
  import FormScreen from './form/FormScreen.svelte';
  import OverviewScreen from './OverviewScreen.svelte';
  import PlayScreen from './play/PlayScreen.svelte';

  const [view, ...rest] = $derived(currentRoute().path);
  const id = $derived(rest[0]);
</script>

{#if view === 'play' && id !== undefined}
  {#key id}<PlayScreen playId={id} />{/key}
{:else if view === 'correct' && id !== undefined}
  {#key id}<FormScreen playId={id} />{/key}
{:else if view === 'log'}
  {#key id}<FormScreen playId={null} gameId={id} playerIds={rest.slice(1)} />{/key}
{:else}
  <OverviewScreen
    view={view === 'statistics' || view === 'players' ? view : 'plays'}
    filter={filterFromPath(rest)}
  />
{/if}
