<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import ScoresHome from './ScoresHome.svelte';
  import SheetScreen from './sheet/SheetScreen.svelte';

  const [view, id] = $derived(currentRoute().path);
</script>

{#key `${view}/${id}`}
  {#if view === 'sheets' && id !== undefined}
    <SheetScreen sheetId={id} />
  {:else if view === 'modules' && id !== undefined}
    {#await import('./editor/EditorScreen.svelte') then { default: EditorScreen }}
      <EditorScreen moduleId={id} />
    {/await}
  {:else}
    <ScoresHome firstModuleId={view === 'new' ? id : undefined} />
  {/if}
{/key}
