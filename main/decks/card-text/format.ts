import path from 'node:path';
import { fileStem } from '#shared/core/paths.ts';
import type { Source } from '#shared/core/problem.ts';
import { kindOfCardList } from '#shared/decks/card-text/recognise.ts';
import type { Format, ImportStep } from '../../core/feature.ts';
import { digest } from '../../core/files.ts';
import type { Store } from '../../store/store.ts';
import { bundledCards } from '../cards.ts';
import { findListFrom, putList } from './list-store.ts';
import { LIST_TOPICS, listItem } from './shelf.ts';

export const cardListFormat: Format = {
  name: 'card lists',
  extensions: ['csv', 'txt', 'hjson'],
  ownExtensions: ['hjson'],
  recognises: (bytes) => kindOfCardList(bytes) !== null,

  async *import({ store }, files) {
    for (const file of files) yield addCardList(store, file, file.path ?? path.resolve(file.file));
  },
};

export async function addCardList(store: Store, source: Source, origin: string): Promise<ImportStep> {
  const known = findListFrom(store, origin);
  const file = { name: fileStem(source.file), origin, digest: digest(source.bytes), source: source.bytes };
  if (known?.removedAt === null && known.digest === file.digest) {
    return { item: { ...listItem(known), outcome: 'unchanged' }, problems: [], files: 1 };
  }
  // Every opened file passes `recognises`, so the parsers load only once they are needed.
  const { readCardList } = await import('#shared/decks/card-text/read.ts');
  const { value, problems } = readCardList(source, bundledCards());
  if (!value) return { problems, files: 1 };
  const list = await store.write(LIST_TOPICS, () => putList(store, file, value));
  return {
    item: { ...listItem(list), outcome: known?.removedAt === null ? 'updated' : 'added' },
    problems,
    files: 1,
  };
}
