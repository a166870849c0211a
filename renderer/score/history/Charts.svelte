<script lang="ts">
  import type { HistoryFilter, Standing, Statistics } from '#shared/score/history.ts';
  import BarChart from '../../ui/BarChart.svelte';
  import { toneOf, toneOfGame } from '../colour.ts';
  import { formatAverage, formatPoints } from '../wording.ts';
  import Panel from '../../ui/Panel.svelte';

  interface Props {
    statistics: Statistics;
    filter: HistoryFilter;
  }

  interface Chart {
    title: string;
    bars: { label: string; value: number; text: string; tone?: string }[];
  }

  const MOST_BARS = 40;

  const { statistics, filter }: Props = $props();
  const games = $derived(statistics.games.map((game) => ({ ...game, tone: toneOfGame(game.name) })));
  const players = $derived(statistics.players.map((player) => ({ ...player, tone: toneOf(player) })));
  const charts = $derived.by(() => {
    const [byGame, byPlayer] = [filter.game !== undefined, filter.playerId !== undefined];
    // Points of different games cannot be compared, so players are set side by side within a game only.
    const scored = byGame && players.length > 0 ? players : games;
    const all: (Chart | false)[] = [
      chart(
        'Wins',
        byPlayer ? games : players,
        'wins',
        ({ wins, plays }) => `${wins} of ${plays} · ${Math.round((100 * wins) / plays)}%`,
      ),
      !byGame && !byPlayer && chart('Plays', games, 'plays', ({ plays }) => String(plays)),
      {
        title: 'Head to head: ahead, level, behind',
        bars: statistics.opponents.map(({ name, colour, ahead, level, behind }) => ({
          label: name,
          value: ahead,
          text: `${ahead} – ${level} – ${behind}`,
          tone: toneOf({ colour }),
        })),
      },
      (byGame || byPlayer) && chart('Best score', scored, 'best', ({ best }) => formatPoints(best)),
      (byGame || byPlayer) &&
        chart('Average score', scored, 'average', ({ average }) => formatAverage(average)),
      {
        title: 'Average points by category',
        bars: statistics.categories.map(({ title, average }) => ({
          label: title,
          value: average,
          text: formatAverage(average),
        })),
      },
    ];
    return all.filter((one) => one !== false).filter(({ bars }) => bars.length > 0);
  });

  function chart(
    title: string,
    standings: readonly (Standing & { name: string; tone: string })[],
    figure: keyof Standing,
    text: (standing: Standing) => string,
  ): Chart {
    return {
      title,
      bars: standings.map((one) => ({
        label: one.name,
        value: one[figure],
        text: text(one),
        tone: one.tone,
      })),
    };
  }
</script>

{#each charts as { title, bars } (title)}
  <Panel {title}>
    <BarChart label={title} bars={bars.slice(0, MOST_BARS)} />
    {#if bars.length > MOST_BARS}<p class="soft">The first {MOST_BARS} of {bars.length}.</p>{/if}
  </Panel>
{/each}
