import fs from 'node:fs/promises';
import path from 'node:path';
import type { SaveOutcome } from '#shared/calls/decks.ts';
import { fileStem } from '#shared/core/paths.ts';
import type { WrittenDeck } from '#shared/decks/dck/write.ts';
import type { CallContext } from '../core/calls.ts';
import { digest, kindOfPath, writeSafely } from '../core/files.ts';
import { saveAs } from '../core/save-as.ts';
import type { Store } from '../store/store.ts';
import { bindToFile, checkFile, toDck } from './deck-file.ts';
import { contentDigest, type Digests, requireDeck, UNTITLED, updateDeck, updateFileState } from './store.ts';

type How = 'save' | 'save-as' | 'overwrite';

/** The latest Save of each deck that has one under way. */
const turns = new Map<string, Promise<unknown>>();

/** One at a time, so that each finds the file as the one before has left it. */
export function saveDeck(context: CallContext, deckId: string, how: How): Promise<SaveOutcome> {
  const save = (): Promise<SaveOutcome> => saveNow(context, deckId, how);
  const done = (turns.get(deckId) ?? Promise.resolve()).then(save, save);
  turns.set(deckId, done);
  return done.finally(() => turns.get(deckId) === done && turns.delete(deckId));
}

async function saveNow(context: CallContext, deckId: string, how: How): Promise<SaveOutcome> {
  const { store, platform } = context;
  if ((await checkFile(store, deckId)) === 'changed' && how === 'save') return { status: 'file-changed' };
  const { name, path: own } = requireDeck(store, deckId);
  // A folder that has gone may be on a drive that is not plugged in, and is not made again.
  const folder = own !== null && (await kindOfPath(path.dirname(own))) ? path.dirname(own) : undefined;

  let digests: Digests | undefined;
  const begin = async (): Promise<WrittenDeck> => {
    const begun = await beginSave(store, deckId);
    digests = begun.digests;
    return begun;
  };
  const writeOwn = async (
    file: string,
  ): Promise<{ written: string[]; problems: WrittenDeck['problems'] }> => {
    const { bytes, problems } = await begin();
    await writeSafely(file, bytes);
    return { written: [file], problems };
  };
  const result =
    own !== null && folder !== undefined && how !== 'save-as'
      ? await writeOwn(own)
      : await saveAs(context, 'Save deck', own === null ? name : fileStem(own), 'dck', begin, folder);
  const [chosen] = result?.written ?? [];
  if (!result || chosen === undefined || !digests) return { status: 'cancelled' };

  const file = await fs.realpath(chosen);
  const saved = digests;
  await store.write(['decks'], () => {
    const now = requireDeck(store, deckId);
    bindToFile(store, deckId, file, saved);
    // A name that the user gave it stays.
    const isNamedByFile = now.name === (now.path === null ? UNTITLED : fileStem(now.path));
    if (isNamedByFile && file !== now.path) updateDeck(store, deckId, { name: fileStem(chosen) });
  });
  if (file !== own) platform.noteRecentFile(file);
  return { status: 'saved', written: [file], problems: result.problems };
}

/** Notes what is about to be written. Being a write, it comes after the edits that are still queued. */
function beginSave(store: Store, deckId: string): Promise<WrittenDeck & { digests: Digests }> {
  return store.write([], () => {
    const stored = requireDeck(store, deckId);
    const written = toDck(store, stored);
    const digests = { fileDigest: digest(written.bytes), syncedDigest: contentDigest(stored.deck) };
    updateFileState(store, stored, { saving: digests });
    return { ...written, digests };
  });
}
