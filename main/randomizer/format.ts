import path from 'node:path';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import { readGameFolder } from '#shared/randomizer/game-folder.ts';
import type { Format } from '../core/feature.ts';
import { importPack } from './import-pack.ts';

export const gameFormat: Format = {
  name: 'GameRandomizer games',
  extensions: ['xml'],
  ownExtensions: ['xml'],
  mostBytes: 8 * 1024 * 1024,
  recognises: (bytes) => ['game', 'expansion'].includes(sniffRootName(bytes) ?? ''),

  async *import(context, incoming, origin) {
    const { games, problems } = readGameFolder(incoming);
    const broken = new Set(
      problems.filter(({ severity }) => severity === 'error').map(({ file }) => file ?? ''),
    );
    const brokenFolders = new Set([...broken].map((file) => path.dirname(file)));
    const named = new Set(incoming.filter(({ isNamed }) => isNamed).map(({ file }) => file));
    yield { problems, files: broken.size };

    for (const [gameId, files] of games) {
      const wholeLocales = new Set(
        files
          .filter(({ content, file }) => content.kind === 'game' && !named.has(file))
          .filter(({ file }) => !brokenFolders.has(path.dirname(file)))
          .map(({ content }) => content.locale),
      );
      yield context.store.write(['randomizer-games'], () =>
        importPack(context, { gameId, files, origin, wholeLocales }),
      );
    }
  },
};
