<script lang="ts">
  import type { RecentPlay } from '#shared/calls/games.ts';
  import { localDay } from '#shared/core/dates.ts';
  import { daysAgo } from '#shared/games/shelf.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import Cover from '../library/games/Cover.svelte';
  import Line from './Line.svelte';

  interface Props {
    plays: RecentPlay[];
    /** They are all of the game in view. */
    isOneGame?: boolean;
  }

  const { plays, isOneGame = false }: Props = $props();
  const today = localDay(Date.now());

  function open(id: string): void {
    navigate(historyRoutes.play(id));
  }
</script>

{#if isOneGame}
  <ul>
    {#each plays as { id, date, result } (id)}
      <Line title={result} aside={daysAgo(date, today)} onclick={() => open(id)} />
    {/each}
  </ul>
{:else}
  {#each Map.groupBy(plays, ({ date }) => daysAgo(date, today)) as [when, some] (when)}
    <h3 class="eyebrow">{when}</h3>
    <ul>
      {#each some as { id, game, result } (id)}
        <Line title={game.title} detail={result} onclick={() => open(id)}><Cover small {game} /></Line>
      {/each}
    </ul>
  {/each}
{/if}

<style>
  ul + h3 {
    margin-top: var(--space-1);
  }
</style>
