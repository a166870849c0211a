import path from 'node:path';
import type { ImportedItem } from '#shared/calls/library.ts';
import { warning } from '#shared/core/problem.ts';
import { fingerprint } from '#shared/decks/deck.ts';
import { kindOfDeckFile, recogniseDeckFile } from '#shared/decks/files/kinds.ts';
import type { Format, ImportContext, ImportStep, IncomingFile } from '../core/feature.ts';
import { digest } from '../core/files.ts';
import type { Found } from '../core/refusal.ts';
import { isInBin, keepVersion, takeOutOfBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';
import { changeContent } from './change.ts';
import { asOurOwn, bindToFile, takeFromFile } from './deck-file.ts';
import { deckItem } from './deck-item.ts';
import { DECK_FILES, type DeckOfGame, readAnyDeck } from './files.ts';
import { deckKind, wholeDeckKind } from './item-kind.ts';
import { duplicateDeck, setTag } from './list/store.ts';
import {
  addDeck,
  deckWithId,
  type FileState,
  findDeckBeingSaved,
  findDeckOfFile,
  isEdited,
  requireDeck,
  updateFileState,
} from './store.ts';

export const deckFormat: Format = {
  ...DECK_FILES,
  extensions: ['dck', 'dek', 'cod', 'o8d', 'txt', 'csv', 'deck', 'html'],
  ownExtensions: ['dck', 'dek', 'cod', 'o8d', 'txt', 'deck'],
  recognises: (bytes) => recogniseDeckFile(bytes) !== null,

  async *import(context, files) {
    for (const file of files) yield importFile(context, file);
  },
};

async function importFile(context: ImportContext, file: IncomingFile): Promise<ImportStep> {
  const { store, replacing } = context;
  if (!replacing) await noteOwnFile(store, file);
  const known = replacing ? deckWithId(store, replacing.id) : findDeckOfFile(store, placeOf(file));
  // The file has nothing new, so it need not be read, and edits that were not saved to it stay.
  if (!replacing && known?.fileDigest === digest(file.bytes)) {
    const wasRemoved = isInBin(store, 'decks', known.id);
    if (wasRemoved || file.folders.length > 0)
      await store.write(['decks'], () => bringBack(store, known.id, file));
    return {
      item: { ...deckItem(known), outcome: wasRemoved ? 'added' : 'unchanged' },
      problems: known.problems,
      files: 1,
    };
  }
  const { value, problems } = readAnyDeck(store, file, known?.cardGameId);
  if (value) {
    const put = replacing && known ? restoreVersion : storeDeck;
    return store.write(['decks'], () => put(context, file, { value, problems }));
  }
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
 * A deck is identified by where its file is, so two files called `Gondor.dck` never merge. Only SdA's
 * `.dck` on disk is the deck's own file to save to; writing any other would lose how it was laid out.
 */
function placeOf(file: IncomingFile): Pick<FileState, 'path' | 'cameFrom'> {
  if (file.path !== null && kindOfDeckFile(file) === 'dck') return { path: file.path, cameFrom: null };
  return { path: null, cameFrom: file.path ?? path.resolve(file.file) };
}

/** A file that we wrote without the library's learning of it must not be loaded over the edits since. */
async function noteOwnFile(store: Store, file: IncomingFile): Promise<void> {
  const place = placeOf(file);
  const fileDigest = digest(file.bytes);
  const { path: own } = place;
  const stored =
    own === null ? undefined : (findDeckOfFile(store, place) ?? findDeckBeingSaved(store, fileDigest));
  const ours =
    stored &&
    (stored.fileDigest !== fileDigest || stored.path !== own) &&
    asOurOwn(store, stored, fileDigest);
  if (ours && own !== null) await store.write(['decks'], () => bindToFile(store, stored.id, own, ours));
}

function storeDeck(context: ImportContext, file: IncomingFile, read: Found<DeckOfGame>): ImportStep {
  const { store, onConflict } = context;
  const { name, deck, cardGameId } = read.value;
  const problems = [...read.problems];
  let known = findDeckOfFile(store, placeOf(file));
  if (known && known.cardGameId !== cardGameId) {
    updateFileState(store, known, { path: null, cameFrom: null, fileDigest: null, syncedDigest: null });
    known = undefined;
  }

  let conflict: ImportedItem['conflict'];
  if (known && isEdited(known) && fingerprint(known.deck) !== fingerprint(deck)) {
    if (onConflict === 'ask')
      return {
        item: { ...deckItem(known), outcome: 'unchanged', conflict: 'undecided' },
        problems: [],
        files: 1,
      };
    conflict = onConflict === 'keep-both' ? 'kept-both' : 'replaced';
    const message =
      'The library had edits to this deck that were not in the file. Undo, in the deck, brings them back.';
    if (conflict === 'kept-both') duplicateDeck(store, known, `${known.name} (my edits)`);
    else problems.push(warning('edits-replaced', message, file.file));
  }
  if (known && conflict !== 'kept-both' && fingerprint(known.deck) !== fingerprint(deck))
    keepVersion(context, wholeDeckKind, known.id);

  const outcome = known && !isInBin(store, 'decks', known.id) ? 'updated' : 'added';
  const stored = { ...(known ?? addDeck(store, cardGameId, name, deck)), ...placeOf(file) };
  takeFromFile(store, stored, file.bytes, { value: deck, problems });
  bringBack(store, stored.id, file);
  return {
    item: { ...deckItem({ ...stored, deck }), outcome, ...(conflict && { conflict }) },
    problems,
    files: 1,
  };
}

/** What an import once replaced comes back from the Bin as a step of the deck's Undo, and the deck keeps its file. */
function restoreVersion(
  context: ImportContext,
  _file: IncomingFile,
  { value, problems }: Found<DeckOfGame>,
): ImportStep {
  const { store, replacing } = context;
  const id = replacing?.id ?? '';
  takeOutOfBin(store, deckKind, id);
  keepVersion(context, wholeDeckKind, id);
  changeContent(store, requireDeck(store, id), value.deck, 'restoring from the Bin');
  return { item: { ...deckItem(requireDeck(store, id)), outcome: 'updated' }, problems, files: 1 };
}

/** Out of the Bin, and tagged with the folders that its file lay in. */
function bringBack(store: Store, deckId: string, { folders }: IncomingFile): void {
  takeOutOfBin(store, deckKind, deckId);
  for (const folder of folders) setTag(store, deckId, folder.normalize('NFC'), true);
}
