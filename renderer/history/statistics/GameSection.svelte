<!-- What there is to say once a game is chosen. -->
<script lang="ts">
  import { counted, grouped } from '#shared/core/words.ts';
  import type { FigureFilter, PlayFilter } from '#shared/history/filter.ts';
  import type { GameStatistics, RecordName } from '#shared/history/statistics/game.ts';
  import { formatDate } from '../../library/dates.ts';
  import { formatAverage, formatPoints } from '../../library/players/points.ts';
  import { showPlay } from '../go.ts';
  import type { Names } from '../names.ts';
  import { formatMinutes, formatPlayerCount, formatRate } from '../wording.ts';
  import Bars from './Bars.svelte';
  import Columns from './Columns.svelte';
  import type { Bar, Figure } from './figure.ts';
  import Panels from './Panels.svelte';
  import { about, opener, rateBar } from './section.ts';
  import Tiles from './Tiles.svelte';

  interface Props {
    game: GameStatistics;
    filter: PlayFilter;
    names: Names;
  }

  const { game, filter, names }: Props = $props();
  const { wins, averageScore, averageWinningScore, againstGame, standings } = $derived(game);
  const scored: FigureFilter = $derived({ wins, scoreFrom: -Number.MAX_VALUE });
  const scorers = $derived(
    standings.map(({ id, scores }) => ({ id, ...scores[wins] })).filter(({ count }) => count > 0),
  );

  function record(name: RecordName, label: string): Figure | undefined {
    const held = game.records[name];
    if (!held) return undefined;
    const isScore = name !== 'longest' && name !== 'shortest';
    return {
      label,
      text: isScore ? formatPoints(held.value) : formatMinutes(held.value),
      note: [isScore && names.player(held.playerId).label, formatDate(held.date)].filter(Boolean).join('\n'),
      open: () => showPlay(held.playId),
    };
  }

  function scoreBar({ id, count, sum, best }: (typeof scorers)[number]): Bar {
    return {
      ...names.player(id),
      value: sum / count,
      text: formatAverage(sum / count),
      note: `best ${formatPoints(best)}`,
      open: opener(filter, { ...about(id, filter), ...scored }),
    };
  }

  function spreadBar({ from, below, scores }: GameStatistics['spread'][number]): Bar {
    return {
      label: formatPoints(from),
      title: `From ${formatPoints(from)} and below ${formatPoints(below)}`,
      value: scores,
      text: counted(scores, 'score'),
      open: opener(filter, { wins, scoreFrom: from, scoreBelow: below }),
    };
  }
</script>

<Tiles
  label="Records"
  figures={[
    againstGame.decided > 0 && {
      label: 'Beat the game',
      text: formatRate(againstGame),
      note: `${grouped(againstGame.wins)} of ${grouped(againstGame.decided)}`,
      open: opener(filter, { only: 'against-game' }),
    },
    record('best', 'Best score'),
    averageScore !== null && {
      label: 'Average',
      text: formatAverage(averageScore),
      note: averageWinningScore === null ? undefined : `${formatAverage(averageWinningScore)} for a winner`,
      open: opener(filter, scored),
    },
    record('worstWinning', wins === 'lowest' ? 'Highest win' : 'Lowest win'),
    record('bestLosing', 'Best loss'),
    record('longest', 'Longest'),
    record('shortest', 'Shortest'),
  ]}
/>
{#if game.playsCountedOtherwise > 0}
  <p class="soft">
    The {wins} score usually wins. Scores leave out {counted(game.playsCountedOtherwise, 'play')} where it did not.
  </p>
{/if}

{#if game.spread.length > 1}<Columns title="Spread of scores" bars={game.spread.map(spreadBar)} />{/if}

<Panels>
  <Bars
    title="Win rate by player"
    full={1}
    bars={standings
      .filter(({ decided }) => decided > 0)
      .map((one) => ({
        ...names.player(one.id),
        ...rateBar(one),
        open: opener(filter, { ...about(one.id, filter), only: 'decided' }),
      }))}
  />
  <Bars title="Average score by player" bars={scorers.map(scoreBar)} />
  <Bars
    title="Win rate by seat"
    full={1}
    bars={game.turns.map((one) => ({
      label: one.turn === 1 ? 'Went first' : `Seat ${one.turn}`,
      ...rateBar(one),
      open: opener(filter, { turn: one.turn, only: 'decided' }),
    }))}
  />
  <Bars
    title="Win rate by role"
    full={1}
    bars={game.roles.map((one) => ({
      label: one.role,
      ...rateBar(one),
      open: opener(filter, { role: one.role, only: 'decided' }),
    }))}
  />
  <Bars
    title="Win rate by player count"
    full={1}
    bars={game.counts.map((one) => ({
      label: formatPlayerCount(one.count),
      ...rateBar(one),
      open: opener(filter, { count: one.count, only: 'decided' }),
    }))}
  />
  <Bars
    title="Average points by category"
    first={16}
    bars={game.categories.map(({ title, average }) => ({
      label: title || 'Untitled',
      value: average,
      text: formatAverage(average),
      open: opener(filter, { category: title }),
    }))}
  />
</Panels>
