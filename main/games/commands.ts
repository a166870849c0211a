import * as z from 'zod';
import { counted } from '#shared/core/words.ts';
import { describeFit } from '#shared/games/shelf.ts';
import { fitOf } from '#shared/games/tonight.ts';
import { cliCommand, columns, wholeNumber } from '../core/cli-command.ts';
import { listShelf } from './shelf.ts';

export const commands = [
  cliCommand({
    usage: 'games',
    summary: 'list the games on the shelf',
    options: {
      '--owned': 'only those that you own',
      '--players <count>': 'only those that are known to suit this many players',
      '--minutes <minutes>': 'only those that are known to take at most this long',
    },
    input: z.object({
      owned: z.boolean().default(false),
      players: wholeNumber(1, 1000).optional(),
      minutes: wholeNumber(1, 100_000).optional(),
    }),
    run: ({ owned, players = null, minutes = null }, { store }) => {
      const games = listShelf(store)
        .filter((game) => (!owned || game.status === 'owned') && fitOf(game, { players, minutes }) === 'yes')
        .map((game) => ({ ...game, owned: game.status === 'owned' }));
      const rows = games.map((game) => [
        game.id,
        game.title,
        game.status?.replace('-', ' ') ?? '',
        describeFit(game).join(', '),
        game.plays > 0 ? counted(game.plays, 'play') : '',
      ]);
      return { json: { games }, text: rows.length > 0 ? columns(rows) : ['No game fits.'] };
    },
  }),
];
