<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import ScoresHome from './ScoresHome.svelte';
  import SheetScreen from './SheetScreen.svelte';

  const [view, id] = $derived(currentRoute().path);
</script>

{#if view === 'sheets' && id !== undefined}
  {#key id}<SheetScreen sheetId={id} />{/key}
{:else}
  <ScoresHome firstModuleId={view === 'new' ? id : undefined} />
{/if}
