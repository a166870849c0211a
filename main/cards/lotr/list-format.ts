import path from 'node:path';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import { kindOfCardList } from '#shared/cards/lotr/lists/recognise.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { fileStem } from '#shared/core/paths.ts';
import type { Source } from '#shared/core/problem.ts';
import type { Format, ImportContext, ImportStep } from '../../core/feature.ts';
import { digest } from '../../core/files.ts';
import { linkItem } from '../../library/games/items.ts';
import { importItem } from '../../library/items.ts';
import { cardListKind, listItem } from './list-kind.ts';
import { CARD_LISTS, findList, putList } from './list-store.ts';
import { bundledCards } from './load.ts';

export const cardListFormat: Format = {
  name: 'LOTR TCG card lists',
  extensions: ['csv', 'txt', 'hjson'],
  ownExtensions: ['hjson'],
  recognises: (bytes) => kindOfCardList(bytes) !== null,

  async *import(context, files) {
    for (const file of files) yield addCardList(context, file, file.path ?? path.resolve(file.file));
  },
};

/** A list is known by where it came from. */
export async function addCardList(
  context: ImportContext,
  source: Source,
  origin: string,
): Promise<ImportStep> {
  const { store } = context;
  // Every opened file passes `recognises`, so the parsers load only once they are needed.
  const { readCardList } = await import('#shared/cards/lotr/lists/read.ts');
  const { value, problems } = readCardList(source, bundledCards());
  if (!value) return { problems, files: 1 };
  const file = { name: fileStem(source.file), digest: digest(source.bytes), source: source.bytes };
  return store.write([], () => {
    const isTaken = (id: string): boolean => findList(store, 'id', id) !== undefined;
    const outcome = importItem(context, cardListKind, 'user', {
      id: findList(store, 'origin', origin)?.id ?? freeSlug(file.name, isTaken),
      isSame: (id) => findList(store, 'id', id)?.digest === file.digest,
      put: (id) => {
        putList(store, { ...file, id, origin: findList(store, 'id', id)?.origin ?? origin }, value);
        linkItem(store, CARD_LISTS, id, { id: LOTR.id, title: LOTR.title });
      },
    });
    const list = findList(store, 'id', outcome.id);
    return { ...(list && { item: { ...listItem(list), ...outcome } }), problems, files: 1 };
  });
}
