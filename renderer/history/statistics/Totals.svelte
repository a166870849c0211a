<script lang="ts">
  import { grouped } from '#shared/core/words.ts';
  import type { PlayFilter } from '#shared/history/filter.ts';
  import type { Statistics } from '#shared/history/statistics/index.ts';
  import { formatHours } from '../wording.ts';
  import type { Figure } from './figure.ts';
  import { opener } from './section.ts';
  import Tiles from './Tiles.svelte';

  interface Props {
    statistics: Statistics;
    filter: PlayFilter;
  }

  const { statistics, filter }: Props = $props();
  const { plays, games, minutes, hIndex, players, newGames, days } = $derived(statistics);

  function playedAtLeast(label: string, least: number): Figure {
    const text = grouped(games.filter((game) => game.plays >= least).length);
    return { label, text, note: `games with ${least}+ plays`, open: opener(filter, { least }) };
  }
</script>

<Tiles
  label="Totals"
  figures={[
    {
      label: 'Plays',
      text: grouped(plays),
      note: `on ${grouped(days.length)} ${days.length === 1 ? 'day' : 'days'}`,
      open: opener(filter),
    },
    !filter.game && {
      label: 'Games',
      text: grouped(games.length),
      note: `${grouped(games.filter((game) => game.plays === 1).length)} played once`,
      open: opener(filter),
    },
    minutes > 0 && {
      label: 'Hours',
      text: formatHours(minutes),
      note: 'in timed plays',
      open: opener(filter, { only: 'timed' }),
    },
    { label: 'Players', text: grouped(players.length), note: 'without guests', open: opener(filter) },
    ...(filter.game
      ? []
      : [
          { ...playedAtLeast('H-index', hIndex), text: grouped(hIndex) },
          playedAtLeast('Fives', 5),
          playedAtLeast('Dimes', 10),
          !!filter.from && {
            label: 'New games',
            text: grouped(newGames.length),
            note: 'first played',
            open: opener(filter, { only: 'new' }),
          },
        ]),
  ]}
/>
