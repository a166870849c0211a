import path from 'node:path';
import { warning } from '#shared/core/problem.ts';
import type { NamedDeck } from '#shared/decks/files/listing.ts';
import { kindOfDeckFile, readDeckFile, recogniseDeckFile } from '#shared/decks/files/read.ts';
import type { Format, ImportStep, IncomingFile } from '../core/feature.ts';
import { digest } from '../core/files.ts';
import type { Found } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { lotrCards } from './cards.ts';
import { takeFromFile } from './deck-file.ts';
import { deckItem } from './deck-item.ts';
import { setTag } from './shelf/store.ts';
import { findDeckOfFile, isEdited, newDeck, putDeck, type StoredDeck } from './store.ts';

export const deckFormat: Format = {
  name: 'LOTR TCG decks',
  extensions: ['dck', 'dek', 'txt', 'csv', 'deck', 'html'],
  ownExtensions: ['dck', 'dek', 'txt', 'deck'],
  recognises: (bytes) => recogniseDeckFile(bytes) !== null,

  async *import({ store }, files) {
    for (const file of files) yield importFile(store, file);
  },
};

async function importFile(store: Store, file: IncomingFile): Promise<ImportStep> {
  const known = findDeckOfFile(store, placeOf(file));
  // The file has nothing new, so it need not be read, and edits that were not saved to it stay.
  if (known?.removedAt === null && known.fileDigest === digest(file.bytes)) {
    if (file.folders.length > 0) await store.write(['decks'], () => tagByFolders(store, known.id, file));
    return { item: { ...deckItem(known), outcome: 'unchanged' }, problems: known.problems, files: 1 };
  }
  const { value, problems } = readDeckFile(file, lotrCards(store));
  if (value) return store.write(['decks'], () => storeDeck(store, file, { value, problems }));
  // A text file that lay in a folder may be anything, and is no failure for not being a deck.
  const isStray = !file.isNamed && kindOfDeckFile(file) === 'text';
  return {
    problems: isStray
      ? problems.map(({ code, message }) => warning(code, `${message} It was skipped.`, file.file))
      : problems,
    files: 1,
  };
}

/**
 * A deck is identified by where its file is, so two files called `Gondor.dck` never merge. Only a
 * `.dck` on disk is the deck's own file to save to; writing any other would lose how it was laid out.
 */
function placeOf(file: IncomingFile): Pick<StoredDeck, 'path' | 'cameFrom'> {
  if (file.path !== null && kindOfDeckFile(file) === 'dck') return { path: file.path, cameFrom: null };
  return { path: null, cameFrom: file.path ?? path.resolve(file.file) };
}

function storeDeck(store: Store, file: IncomingFile, read: Found<NamedDeck>): ImportStep {
  const { name, deck } = read.value;
  const known = findDeckOfFile(store, placeOf(file));
  const stored = { ...(known ?? newDeck(store, name, deck)), ...placeOf(file), removedAt: null };
  const problems = [...read.problems];
  if (known && isEdited(known)) {
    const message =
      'The library had edits to this deck that were not in the file. Undo, in the deck, brings them back.';
    problems.push(warning('edits-replaced', message, file.file));
  }
  putDeck(store, stored);
  takeFromFile(store, stored, file.bytes, { value: deck, problems });
  tagByFolders(store, stored.id, file);
  const outcome = known?.removedAt === null ? 'updated' : 'added';
  return { item: { ...deckItem({ ...stored, deck }), outcome }, problems, files: 1 };
}

function tagByFolders(store: Store, deckId: string, { folders }: IncomingFile): void {
  for (const folder of folders) setTag(store, deckId, folder.normalize('NFC'), true);
}
