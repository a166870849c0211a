import { error, warning } from '#shared/core/problem.ts';
import { decodeHead } from '#shared/core/text.ts';
import { counted, listed } from '#shared/core/words.ts';
import { KINGDOM_GAME } from '#shared/randomizer/kingdom-creator.ts';
import { setupFromNames } from '#shared/randomizer/setup/named-cards.ts';
import type { Format } from '../core/feature.ts';
import { inEnglish } from './card-names.ts';
import { gameItem, loadGame } from './games.ts';
import { addNamedSetup } from './named-setups.ts';

export const kingdomFormat: Format = {
  name: 'KingdomCreator kingdoms',
  extensions: ['yaml', 'yml'],
  ownExtensions: [],
  mostBytes: 1024 * 1024,
  recognises: (bytes) => /^kingdoms *:/m.test(decodeHead(bytes)),

  async *import(context, files) {
    const { store } = context;
    const { readKingdoms } = await import('#shared/randomizer/kingdom-file.ts');
    const readings = files.map((source) => ({ file: source.file, ...readKingdoms(source) }));
    yield store.write(['draws'], () => {
      const game = loadGame(context, KINGDOM_GAME);
      const problems = readings.flatMap((reading) => reading.problems);
      if (!game) {
        const message =
          'These kingdoms are for Dominion, which is not in the library. Restore it from the Bin.';
        return { problems: files.map(({ file }) => error('no-game', message, file)), files: files.length };
      }
      const { find } = inEnglish(store, game);
      let read = 0;
      let added = 0;
      for (const { file, value } of readings) {
        for (const { name, cards } of value ?? []) {
          const { setup, unknown } = setupFromNames(game, find, cards, game.playbook.players.min);
          if (unknown.length > 0) {
            const message = `“${name}” is left out, since ${game.title} has no card called ${listed(unknown)}.`;
            problems.push(warning('not-found', message, file));
            continue;
          }
          read++;
          added += Number(addNamedSetup(store, game.id, name, setup));
        }
      }
      const detail = `${counted(read, 'named set-up')}, ${added} of them new`;
      const item = {
        ...gameItem(game),
        detail,
        outcome: added > 0 ? ('updated' as const) : ('unchanged' as const),
      };
      return { ...(read > 0 && { item }), problems, files: files.length };
    });
  },
};
