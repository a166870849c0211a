// Keeps a deck in the library and its `.dck` file in step, without ever overwriting either unasked.
import type { DeckView } from '#shared/calls/decks.ts';
import { readDck } from '#shared/decks/dck/read.ts';
import type { WrittenDeck } from '#shared/decks/dck/write.ts';
import { type Deck, entriesIn } from '#shared/decks/deck.ts';
import { MAYBE } from '#shared/decks/layout.ts';
import { loadLotr } from '../cards/games.ts';
import { digest, kindOfPath, readSource } from '../core/files.ts';
import { type Found, orRefuse, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { changeContent } from './change.ts';
import { readDeckSource, writeStoredDeck } from './files.ts';
import {
  contentDigest,
  deckWithId,
  type Digests,
  findDeck,
  findDeckOfFile,
  putSource,
  requireDeck,
  type StoredDeck,
  updateFileState,
} from './store.ts';

export function toDck(store: Store, stored: StoredDeck): WrittenDeck {
  return writeStoredDeck(store, stored, 'dck');
}

/**
 * What has become of a deck's file. One that we wrote ourselves is taken note of, and is then the same. One that is
 * there but cannot be read counts as changed, so that it is not overwritten unasked.
 */
export async function checkFile(store: Store, deckId: string): Promise<DeckView['file']> {
  const path = findDeck(store, deckId)?.path ?? null;
  if (path === null) return 'none';
  const source = await readSource(path).catch(() => null);
  if (!source) return (await kindOfPath(path)) ? 'changed' : 'missing';
  const stored = findDeck(store, deckId);
  const fileDigest = digest(source.bytes);
  if (!stored || stored.fileDigest === fileDigest) return 'same';
  const ours = asOurOwn(store, stored, fileDigest);
  if (ours) await store.write(['decks'], () => bindToFile(store, deckId, path, ours));
  return ours ? 'same' : 'changed';
}

/** Set if a file with this digest came from us: from a Save that was cut short, or from an export onto it. */
export function asOurOwn(store: Store, stored: StoredDeck, fileDigest: string): Digests | null {
  if (stored.saving?.fileDigest === fileDigest) return stored.saving;
  const isExport = digest(toDck(store, stored).bytes) === fileDigest;
  return isExport ? { fileDigest, syncedDigest: contentDigest(stored.deck) } : null;
}

/** Inside a write. Another deck that had this file keeps its content, in the library alone. */
export function bindToFile(store: Store, deckId: string, path: string, digests: Digests): void {
  const ousted = findDeckOfFile(store, { path, cameFrom: null });
  if (ousted && ousted.id !== deckId)
    updateFileState(store, ousted, { path: null, fileDigest: null, syncedDigest: null });
  const stored = deckWithId(store, deckId);
  if (stored) updateFileState(store, stored, { path, cameFrom: null, saving: null, ...digests });
}

/** Makes what was read from the file the deck's content, as a step that can be undone. */
export function takeFromFile(
  store: Store,
  stored: StoredDeck,
  bytes: Uint8Array,
  { value, problems }: Found<Deck>,
): void {
  // Most formats have no maybe-pile, and so say nothing about it.
  const maybe = entriesIn(value, MAYBE.id).length > 0 ? [] : entriesIn(stored.deck, MAYBE.id);
  const deck = { ...value, entries: [...value.entries, ...maybe] };
  changeContent(store, stored, deck, 'loading the file');
  updateFileState(store, stored, {
    fileDigest: digest(bytes),
    syncedDigest: contentDigest(deck),
    saving: null,
    problems,
  });
  putSource(store, stored.id, bytes);
}

export async function reloadDeck(store: Store, deckId: string): Promise<void> {
  const source = await readDeckSource(
    requireDeck(store, deckId).path ?? refuse('no-file', 'This deck has no file.'),
  );
  const read = orRefuse(readDck(source, loadLotr(store)));
  await store.write(['decks'], () => takeFromFile(store, requireDeck(store, deckId), source.bytes, read));
}
