<!-- What there is to say once a player is chosen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted, grouped } from '#shared/core/words.ts';
  import type { FigureFilter, PlayFilter } from '#shared/history/filter.ts';
  import type { PlayerStatistics, Streak } from '#shared/history/statistics/player.ts';
  import { usualWins } from '#shared/history/statistics/tally.ts';
  import { formatAverage, formatPoints } from '../../library/players/points.ts';
  import type { Names } from '../names.ts';
  import { formatRate } from '../wording.ts';
  import Bars from './Bars.svelte';
  import type { Bar, Figure } from './figure.ts';
  import Panels from './Panels.svelte';
  import { opener, rateBar } from './section.ts';
  import Tiles from './Tiles.svelte';

  interface Props {
    player: PlayerStatistics;
    filter: PlayFilter;
    names: Names;
    /** Goes between the player's figures and their charts. */
    children: Snippet;
  }

  const { player, filter, names, children }: Props = $props();
  const { contests } = $derived(player);
  const surplus = $derived(formatAverage(contests.wins - contests.expected));

  function streak(label: string, { wins, firstPlay, lastPlay }: Streak): Figure {
    const note = `${wins === 1 ? 'win' : 'wins'} in a row`;
    return { label, text: grouped(wins), note, open: opener(filter, { only: 'won', firstPlay, lastPlay }) };
  }

  function pairedWith(id: string, only: FigureFilter['only']): () => void {
    return opener(filter, { only, players: [...(filter.players ?? []).filter((other) => other !== id), id] });
  }

  function scoreBars(game: PlayerStatistics['games'][number]): Bar[] {
    const wins = usualWins(game);
    const { count, sum, best } = game.scores[wins];
    if (count === 0) return [];
    const open = opener(filter, { game: game.id, wins, scoreFrom: -Number.MAX_VALUE });
    return [
      {
        ...names.game(game.id),
        // Games score on scales of their own, so the bar is how near the average comes to the best.
        value: best > 0 && sum > 0 ? Math.min(sum / count / best, best / (sum / count)) : 0,
        text: formatAverage(sum / count),
        note: `best ${formatPoints(best)}`,
        open,
      },
    ];
  }
</script>

<Tiles
  label="Wins"
  figures={[
    {
      label: 'Wins',
      text: grouped(player.wins),
      note: `${formatRate(player)} of ${counted(player.decided, 'decided play')}`,
      open: opener(filter, { only: 'won' }),
    },
    contests.plays > 0 && {
      label: 'Against the odds',
      text: surplus === '0' || surplus.startsWith('−') ? surplus : `+${surplus}`,
      note: `${counted(contests.wins, 'win')} over others; ${formatAverage(contests.expected)} by chance`,
      open: opener(filter, { only: 'contests' }),
    },
    streak('Longest streak', player.longestStreak),
    streak('Current streak', player.currentStreak),
  ]}
/>
{@render children()}

<Panels>
  <Bars
    title="Rivals: ahead, level, behind"
    full={1}
    bars={player.rivals.map(({ id, ahead, level, behind }) => ({
      ...names.player(id),
      value: ahead / (ahead + level + behind),
      extra: level / (ahead + level + behind),
      text: [ahead, level, behind].map(grouped).join(' – '),
      open: pairedWith(id, 'rivals'),
    }))}
  />
  <Bars
    title="Best partners"
    full={1}
    bars={player.partners.map((one) => ({
      ...names.player(one.id),
      ...rateBar(one),
      open: pairedWith(one.id, 'partners'),
    }))}
  />
  {#if !filter.game}
    <Bars
      title="Win rate by game"
      full={1}
      bars={player.games
        .filter(({ decided }) => decided > 0)
        .map((one) => ({
          ...names.game(one.id),
          ...rateBar(one),
          open: opener(filter, { game: one.id, only: 'decided' }),
        }))}
    />
    <Bars title="Average score, against the best" full={1} bars={player.games.flatMap(scoreBars)} />
  {/if}
</Panels>
