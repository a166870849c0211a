<script lang="ts">
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { currentRoute, navigate } from '../core/navigation.svelte.ts';
  import ShelfPage from './shelf/ShelfPage.svelte';

  const [view, ...rest] = $derived(currentRoute().path);
  const gameId = $derived(view === 'game' ? rest[0] : undefined);
  let importing = $state.raw<string[]>();

  // The files leave the route at once, so that the next launch does not come back to their preview.
  $effect(() => {
    if (view !== 'import') return;
    importing = rest.length > 0 ? rest : undefined;
    navigate(gamesRoutes.shelf);
  });
</script>

{#if gameId !== undefined}
  {#await import('./page/GamePage.svelte') then { default: GamePage }}
    {#key gameId}<GamePage id={gameId} />{/key}
  {/await}
{:else if view === 'tonight'}
  {#await import('./tonight/TonightPage.svelte') then { default: TonightPage }}<TonightPage />{/await}
{:else}
  <ShelfPage />
{/if}

{#each importing ? [importing] : [] as paths (paths)}
  {#await import('./import/ImportDialog.svelte') then { default: ImportDialog }}
    <ImportDialog {paths} onclose={() => importing === paths && (importing = undefined)} />
  {/await}
{/each}
