<!-- Games, people and places, by how often they came up. -->
<script lang="ts">
  import { grouped } from '#shared/core/words.ts';
  import type { PlayFilter } from '#shared/history/filter.ts';
  import type { Statistics } from '#shared/history/statistics/index.ts';
  import type { GameBox } from '#shared/library/game.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { formatDate } from '../../library/dates.ts';
  import type { Names } from '../names.ts';
  import { formatHours } from '../wording.ts';
  import Bars from './Bars.svelte';
  import GameList from './GameList.svelte';
  import Panels from './Panels.svelte';
  import { about, opener, rateBar } from './section.ts';

  interface Props {
    statistics: Statistics & { unplayed: GameBox[] };
    filter: PlayFilter;
    names: Names;
  }

  const { statistics, filter, names }: Props = $props();
  const { games, players, locations, newGames, unplayed } = $derived(statistics);
</script>

<Panels>
  {#if !filter.game}
    <Bars
      title="Most played"
      bars={games.map(({ id, plays, minutes }) => ({
        ...names.game(id),
        value: plays,
        text: grouped(plays),
        note: minutes > 0 ? `${formatHours(minutes)} h` : '',
        open: opener(filter, { game: id }),
      }))}
    />
    <Bars
      title="Win rate by player"
      full={1}
      bars={players
        .filter(({ decided }) => decided > 0)
        .map((player) => ({
          ...names.player(player.id),
          ...rateBar(player),
          open: opener(filter, { ...about(player.id, filter), only: 'decided' }),
        }))}
    />
    <GameList
      title="New to the table"
      games={newGames.map(({ id, date }) => ({
        ...names.game(id),
        text: formatDate(date),
        open: opener(filter, { game: id }),
      }))}
    />
    <GameList
      title="Owned, and not played"
      games={unplayed.map((game) => ({
        label: game.title,
        box: game,
        text: '',
        open: () => navigate(gamesRoutes.game(game.id)),
      }))}
    />
  {/if}
  <Bars
    title="Places"
    bars={locations.map(({ name, plays }) => ({
      label: name,
      value: plays,
      text: grouped(plays),
      open: opener(filter, { location: name }),
    }))}
  />
</Panels>
