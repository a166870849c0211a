import { localDay } from '#shared/core/dates.ts';
import type { Records } from '../core/feature.ts';
import { csvRecord, jsonRecord } from '../core/records.ts';
import { loadGames } from './games.ts';
import { historyOf } from './history.ts';
import { namedSetupsOf } from './named-setups.ts';
import { tableOf } from './table.ts';

const HEADER = ['Drawn', 'Played', 'Starred', 'Set-up', 'Extras', 'Remark'];

export const records: Records = (context) => {
  const games = loadGames(context);
  const draws = games.flatMap(({ id, title }) => {
    const rows = historyOf(context, id).map(({ drawnAt, playedAt, favourite, cards, extras, note }) => [
      localDay(drawnAt),
      playedAt === null ? '' : localDay(playedAt),
      favourite ? 'yes' : '',
      cards.join(', '),
      extras.join(', '),
      note,
    ]);
    const named = namedSetupsOf(context, id).map(({ name, cards, extras }) => [
      name,
      cards.join(', '),
      extras.join(', '),
    ]);
    return [
      ...csvRecord(['Draws', `${title}.csv`], [HEADER, ...rows]),
      ...csvRecord(['Named set-ups', `${title}.csv`], [['Set-up name', 'Set-up', 'Extras'], ...named]),
    ];
  });
  const options = games.map((game) => ({ game: game.id, ...tableOf(context, game).options }));
  return [...draws, ...jsonRecord(['Randomizer options.json'], options)];
};
