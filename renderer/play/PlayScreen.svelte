<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import GameScreen from './games/GameScreen.svelte';
  import PlayHome from './games/PlayHome.svelte';
  import MatchScreen from './match/MatchScreen.svelte';

  const [view, id] = $derived(currentRoute().path);
</script>

{#key `${view}/${id}`}
  {#if view === 'matches' && Number.isSafeInteger(Number(id))}
    <MatchScreen matchId={Number(id)} />
  {:else if view === 'games' && id !== undefined}
    <GameScreen packageId={id} />
  {:else}
    <PlayHome />
  {/if}
{/key}
