import { kindOfGameFile } from '#shared/cards/import/recognise.ts';
import type { Format } from '../../core/feature.ts';
import { gameFolders } from './bundles.ts';

export const cardGameFormat: Format = {
  name: 'card games',
  extensions: ['json', 'xml', 'txt', 'csv', 'tsv', 'o8g', 'o8s'],
  ownExtensions: [],
  readsLargeFiles: true,
  recognises: (bytes) => kindOfGameFile(bytes) !== null,
  claims: (files) => gameFolders(files).flatMap((folder) => folder.files),

  async *import(context, files, _origin, progress) {
    // Every opened file passes `recognises`, so the parsers load only once they are needed.
    const { importCardGames } = await import('./import-games.ts');
    yield* importCardGames(context, files, progress);
  },
};
