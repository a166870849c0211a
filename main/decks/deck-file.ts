// Keeps a deck in the library and its file in step, without ever overwriting either unasked.
import fs from 'node:fs/promises';
import type { DeckView, SaveOutcome } from '#shared/calls/decks.ts';
import { fileStem, safeFileName } from '#shared/core/paths.ts';
import { readDck } from '#shared/decks/dck/read.ts';
import type { WrittenDeck } from '#shared/decks/dck/write.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import type { Deck } from '#shared/decks/deck.ts';
import type { Context } from '../core/context.ts';
import { digest, kindOfPath, readSource, writeSafely } from '../core/files.ts';
import type { Platform } from '../core/platform.ts';
import { type Found, orRefuse, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { lotrCards } from './cards.ts';
import { changeContent } from './history-store.ts';
import {
  contentDigest,
  findDeckOfFile,
  putDeck,
  putSource,
  requireDeck,
  sourcesOf,
  type StoredDeck,
} from './store.ts';

let saving: Promise<unknown> = Promise.resolve();

export function toDck(store: Store, stored: StoredDeck): WrittenDeck {
  return writeDeckFile(stored, 'dck', lotrCards(store), sourcesOf(store, stored.id)?.latest);
}

/** A file that is there but cannot be read counts as changed, so that it is not overwritten unasked. */
export async function stateOfFile({ path, fileDigest }: StoredDeck): Promise<DeckView['file']> {
  if (path === null) return 'none';
  const source = await readSource(path).catch(() => null);
  if (source) return digest(source.bytes) === fileDigest ? 'same' : 'changed';
  return (await kindOfPath(path)) ? 'changed' : 'missing';
}

/** Makes what was read from the file the deck's content, as a step that can be undone. */
export function takeFromFile(store: Store, stored: StoredDeck, bytes: Uint8Array, read: Found<Deck>): void {
  const synced = {
    fileDigest: digest(bytes),
    syncedDigest: contentDigest(read.value),
    problems: read.problems,
  };
  changeContent(store, { ...stored, ...synced }, read.value, 'file');
  putSource(store, stored.id, bytes);
}

export async function reloadDeck({ store }: Context, deckId: string): Promise<void> {
  const source = await readSource(
    requireDeck(store, deckId).path ?? refuse('no-file', 'This deck has no file.'),
  );
  const read = orRefuse(readDck(source, lotrCards(store)));
  await store.write(['decks'], () => {
    takeFromFile(store, requireDeck(store, deckId), source.bytes, read);
  });
}

export function chooseDeckPath(
  platform: Platform,
  title: string,
  { path, name }: Pick<StoredDeck, 'path' | 'name'>,
): Promise<string | null> {
  const suggested = path ?? `${safeFileName(name)}.dck`;
  return platform.chooseSavePath({ title, suggested, filters: [{ name: 'SdA decks', extensions: ['dck'] }] });
}

/** Saves to the deck's own file, unless another program has changed that. */
export function saveDeck(context: Context, deckId: string, path: string): Promise<SaveOutcome> {
  return inTurn(async () => {
    const isChanged = (await stateOfFile(requireDeck(context.store, deckId))) === 'changed';
    return isChanged ? { status: 'file-changed' } : writeFile(context, deckId, path);
  });
}

/** Writes the file whatever is there, and makes it the deck's file. */
export function saveDeckAs(context: Context, deckId: string, path: string): Promise<SaveOutcome> {
  return inTurn(() => writeFile(context, deckId, path));
}

/** Between a file's being written and the library's noting so, a second Save would take it for another program's work. */
function inTurn(save: () => Promise<SaveOutcome>): Promise<SaveOutcome> {
  const done = saving.then(save);
  saving = done.catch(() => undefined);
  return done;
}

async function writeFile({ store }: Context, deckId: string, chosen: string): Promise<SaveOutcome> {
  const saved = requireDeck(store, deckId);
  const { bytes, problems } = toDck(store, saved);
  await writeSafely(chosen, bytes);
  const path = await fs.realpath(chosen);

  await store.write(['decks'], () => {
    // Another deck that had this file keeps its content, in the library alone.
    const ousted = findDeckOfFile(store, { path, cameFrom: null });
    if (ousted && ousted.id !== deckId)
      putDeck(store, { ...ousted, path: null, fileDigest: null, syncedDigest: null });
    // Read again, because an edit may have come in while the file was being written.
    const now = requireDeck(store, deckId);
    const name = path === now.path ? now.name : fileStem(chosen);
    const synced = { fileDigest: digest(bytes), syncedDigest: contentDigest(saved.deck) };
    putDeck(store, { ...now, name, path, cameFrom: null, ...synced });
  });
  return { status: 'saved', written: [path], problems };
}
