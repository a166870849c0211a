import { freeSlug } from '#shared/core/fold.ts';
import type { Problem } from '#shared/core/problem.ts';
import { type Deck, fingerprint } from '#shared/decks/deck.ts';
import { digest } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

export interface StoredDeck {
  id: string;
  name: string;
  deck: Deck;
  path: string | null;
  cameFrom: string | null;
  /** Of the file's bytes and of the deck's content, when the two last agreed. */
  fileDigest: string | null;
  syncedDigest: string | null;
  problems: Problem[];
  removedAt: number | null;
}

type Row = Omit<StoredDeck, 'deck' | 'problems'> & { content: string; problems: string };

const SELECT = `SELECT id, name, content, path, came_from AS cameFrom, file_digest AS fileDigest,
  synced_digest AS syncedDigest, problems, removed_at AS removedAt FROM decks`;

export function contentDigest(deck: Deck): string {
  return digest(fingerprint(deck));
}

/** Whether the deck has changed since its file was last read or written. */
export function isEdited({ deck, syncedDigest }: StoredDeck): boolean {
  return syncedDigest !== null && syncedDigest !== contentDigest(deck);
}

export function listDecks(store: Store): StoredDeck[] {
  return store.all<Row>(`${SELECT} WHERE removed_at IS NULL ORDER BY updated_at DESC`).map(fromRow);
}

/** Finds a deck in the bin too. */
export function deckWithId(store: Store, id: string): StoredDeck | undefined {
  return store.all<Row>(`${SELECT} WHERE id = ?`, id).map(fromRow)[0];
}

export function findDeck(store: Store, id: string): StoredDeck | undefined {
  const stored = deckWithId(store, id);
  return stored?.removedAt === null ? stored : undefined;
}

export function requireDeck(store: Store, id: string): StoredDeck {
  return findDeck(store, id) ?? refuse('not-found', 'This deck is no longer in the library.');
}

/** Finds removed decks too, so that bringing a file again brings back its history. */
export function findDeckOfFile(
  store: Store,
  place: Pick<StoredDeck, 'path' | 'cameFrom'>,
): StoredDeck | undefined {
  return store
    .all<Row>(`${SELECT} WHERE path = ? OR came_from = ?`, place.path, place.cameFrom)
    .map(fromRow)[0];
}

/** A deck that is not stored yet, with an id of its own. */
export function newDeck(store: Store, name: string, deck: Deck): StoredDeck {
  const id = freeSlug(
    name,
    (candidate) => store.get('SELECT 1 FROM decks WHERE id = ?', candidate) !== undefined,
  );
  const noFile = { path: null, cameFrom: null, fileDigest: null, syncedDigest: null };
  return { id, name, deck, ...noFile, problems: [], removedAt: null };
}

export function putDeck(store: Store, { deck, problems, ...rest }: StoredDeck): void {
  store.run(
    `INSERT INTO decks (id, name, content, path, came_from, file_digest, synced_digest, problems, updated_at, removed_at)
     VALUES (:id, :name, :content, :path, :cameFrom, :fileDigest, :syncedDigest, :problems, :now, :removedAt)
     ON CONFLICT (id) DO UPDATE SET name = :name, content = :content, path = :path, came_from = :cameFrom,
       file_digest = :fileDigest, synced_digest = :syncedDigest, problems = :problems, updated_at = max(:now, updated_at + 1),
       removed_at = :removedAt`,
    { ...rest, content: JSON.stringify(deck), problems: JSON.stringify(problems), now: Date.now() },
  );
}

export function setDeckRemoved(store: Store, id: string, removed: boolean): void {
  store.run('UPDATE decks SET removed_at = ? WHERE id = ?', removed ? Date.now() : null, id);
}

/** The deck's file as it was first read, and as it was last read. */
export function sourcesOf(
  store: Store,
  id: string,
): { original: Uint8Array; latest: Uint8Array } | undefined {
  return store.get('SELECT original, latest FROM deck_sources WHERE deck_id = ?', id);
}

export function putSource(store: Store, id: string, bytes: Uint8Array): void {
  store.run(
    `INSERT INTO deck_sources (deck_id, original, latest) VALUES (:id, :bytes, :bytes)
     ON CONFLICT (deck_id) DO UPDATE SET latest = :bytes`,
    { id, bytes },
  );
}

function fromRow({ content, problems, ...rest }: Row): StoredDeck {
  return { ...rest, deck: JSON.parse(content) as Deck, problems: JSON.parse(problems) as Problem[] };
}
