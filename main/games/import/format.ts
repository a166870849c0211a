import { fileName } from '#shared/core/paths.ts';
import { counted } from '#shared/core/words.ts';
import { recogniseLog } from '#shared/games/recognise.ts';
import { gamesRoutes } from '#shared/library/game-routes.ts';
import { describeImport } from '#shared/games/wording.ts';
import type { Format } from '../../core/feature.ts';

export const playLogFormat: Format = {
  name: 'BG Stats and BoardGameGeek exports',
  extensions: ['json', 'bgsplay', 'xml', 'csv'],
  ownExtensions: ['bgsplay'],
  recognises: (bytes) => recogniseLog(bytes) !== null,
  // A collection of games has columns that a collection of cards and a deck list have too.
  claims: (files) => files.filter(({ bytes }) => recogniseLog(bytes) !== null),
  preview: (paths) => ({ route: gamesRoutes.preview(paths), ownWindow: false }),

  /** All the files are one step of Undo, as the pages of one export should be. */
  async *import({ store }, files) {
    const [{ readLogs }, { importLog }] = await Promise.all([import('./read.ts'), import('./apply.ts')]);
    const { log, names, problems } = readLogs(files);
    if (names.length === 0) {
      yield { problems, files: files.length };
      return;
    }
    const totals = await importLog(store, log, names, { games: {}, players: {} });
    const isAdded = totals.newPlays + totals.newGames > 0;
    yield {
      item: {
        kind: log.plays.length > 0 ? 'plays' : 'board-games',
        id: fileName(names[0] ?? ''),
        title: names.length === 1 ? fileName(names[0] ?? '') : counted(names.length, 'file'),
        detail: describeImport(totals) || 'nothing new',
        route: gamesRoutes.shelf,
        ownWindow: false,
        outcome: isAdded ? 'added' : totals.updatedGames > 0 ? 'updated' : 'unchanged',
      },
      problems,
      files: files.length,
    };
  },
};
