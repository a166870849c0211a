import path from 'node:path';
import { fileStem } from '#shared/core/paths.ts';
import { warning } from '#shared/core/problem.ts';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import { readDck } from '#shared/decks/dck/read.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { Format, ImportStep, IncomingFile } from '../core/feature.ts';
import { digest } from '../core/files.ts';
import type { Found } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { lotrCards } from './cards.ts';
import { takeFromFile } from './deck-file.ts';
import { deckItem } from './shelf.ts';
import { findDeckOfFile, isEdited, newDeck, putDeck, type StoredDeck } from './store.ts';

export const dckFormat: Format = {
  name: 'SdA decks',
  extensions: ['dck'],
  ownExtensions: ['dck'],
  recognises: (bytes) => sniffRootName(bytes) === 'deck',

  async *import({ store }, files) {
    for (const file of files) yield importFile(store, file);
  },
};

async function importFile(store: Store, file: IncomingFile): Promise<ImportStep> {
  const known = findDeckOfFile(store, placeOf(file));
  // The file has nothing new, so it need not be read, and edits that were not saved to it stay.
  if (known?.removedAt === null && known.fileDigest === digest(file.bytes)) {
    return { item: { ...deckItem(known), outcome: 'unchanged' }, problems: known.problems, files: 1 };
  }
  const { value, problems } = readDck(file, lotrCards(store));
  return value
    ? store.write(['decks'], () => storeDeck(store, file, { value, problems }))
    : { problems, files: 1 };
}

/** A deck is identified by where its file is, so two files called `Gondor.dck` never merge. */
function placeOf(file: IncomingFile): Pick<StoredDeck, 'path' | 'archiveEntry'> {
  return { path: file.path, archiveEntry: file.path === null ? path.resolve(file.file) : null };
}

function storeDeck(store: Store, file: IncomingFile, read: Found<Deck>): ImportStep {
  const known = findDeckOfFile(store, placeOf(file));
  const stored = {
    ...(known ?? newDeck(store, fileStem(file.file), read.value)),
    ...placeOf(file),
    removedAt: null,
  };
  const problems = [...read.problems];
  if (known && isEdited(known)) {
    const message =
      'The library had edits to this deck that were not in the file. Undo, in the deck, brings them back.';
    problems.push(warning('edits-replaced', message, file.file));
  }
  putDeck(store, stored);
  takeFromFile(store, stored, file.bytes, { value: read.value, problems });
  const outcome = known?.removedAt === null ? 'updated' : 'added';
  return { item: { ...deckItem({ ...stored, deck: read.value }), outcome }, problems, files: 1 };
}
