<script lang="ts">
  import type { RecentPlay } from '#shared/calls/games.ts';
  import { localDay } from '#shared/core/dates.ts';
  import { daysAgo } from '#shared/games/shelf.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import Cover from './Cover.svelte';
  import Line from './Line.svelte';

  interface Props {
    plays: RecentPlay[];
    /** They are all of the game in view. */
    isOneGame?: boolean;
  }

  const { plays, isOneGame = false }: Props = $props();
  const today = localDay(Date.now());
</script>

<ul>
  {#each plays as { id, game, date, result } (id)}
    {const open = () => navigate(historyRoutes.play(id))}
    {#if isOneGame}
      <Line title={result} aside={daysAgo(date, today)} onclick={open} />
    {:else}
      <Line title={game.title} detail={result} aside={daysAgo(date, today)} onclick={open}>
        <Cover small {game} />
      </Line>
    {/if}
  {/each}
</ul>
