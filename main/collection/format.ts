import { HEADINGS } from '#shared/collection/columns.ts';
import { fold } from '#shared/core/fold.ts';
import { decodeHead } from '#shared/core/text.ts';
import type { Format } from '../core/feature.ts';

/** A table with one of these is no deck list. */
const COLLECTION_ONLY = ['foil', 'condition', 'language', 'location', 'owned', 'have'];
const HEAD_LINES = 20;

export const collectionFormat: Format = {
  name: 'collections in CSV',
  extensions: ['csv', 'tsv'],
  ownExtensions: [],
  recognises: (bytes) =>
    decodeHead(bytes)
      .split(/\r\n?|\n/, HEAD_LINES)
      .some(isHeader),

  async *import(context, files) {
    // Every import loads every format, and most have no use for the CSV code.
    const { importDropped } = await import('./import-file.ts');
    for (const file of files) yield importDropped(context, file);
  },
};

function isHeader(line: string): boolean {
  const keyOf = (heading: string): string => fold(heading).replaceAll(' ', '');
  const headings = line
    .split(/[,;\t]/)
    .map(keyOf)
    .filter(Boolean);
  const has = (names: readonly string[]): boolean => names.some((name) => headings.includes(keyOf(name)));
  return has(COLLECTION_ONLY) && has([...HEADINGS.code, ...HEADINGS.name, ...HEADINGS.number]);
}
