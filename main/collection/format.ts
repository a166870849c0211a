import { isCollectionTable } from '#shared/core/collection-table.ts';
import { decodeHead } from '#shared/core/text.ts';
import type { Format } from '../core/feature.ts';

export const collectionFormat: Format = {
  name: 'collections in CSV',
  extensions: ['csv', 'tsv'],
  ownExtensions: [],
  mostBytes: 32 * 1024 * 1024,
  recognises: (bytes) => isCollectionTable(decodeHead(bytes)),

  async *import(context, files) {
    // Every import loads every format, and most have no use for the code that matches cards.
    const { importDropped } = await import('./import-dropped.ts');
    for (const file of files) yield importDropped(context, file);
  },
};
