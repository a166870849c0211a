<script lang="ts">
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { currentRoute, navigate } from '../core/navigation.svelte.ts';
  import ShelfPage from './shelf/ShelfPage.svelte';

  const [view, ...rest] = $derived(currentRoute().path);
  const gameId = $derived(view === 'game' ? rest[0] : undefined);
  const paths = $derived(view === 'import' && rest.length > 0 ? JSON.stringify(rest) : undefined);
</script>

{#if gameId !== undefined}
  {#await import('./page/GamePage.svelte') then { default: GamePage }}
    {#key gameId}<GamePage id={gameId} />{/key}
  {/await}
{:else if view === 'tonight'}
  {#await import('./tonight/TonightPage.svelte') then { default: TonightPage }}<TonightPage />{/await}
{:else}
  <ShelfPage />
  {#if paths}
    {#await import('./import/ImportDialog.svelte') then { default: ImportDialog }}
      {#key paths}<ImportDialog paths={rest} onclose={() => navigate(gamesRoutes.shelf)} />{/key}
    {/await}
  {/if}
{/if}
