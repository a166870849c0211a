import { freeSlug } from '#shared/core/fold.ts';
import type { Problem } from '#shared/core/problem.ts';
import { type Deck, fingerprint } from '#shared/decks/deck.ts';
import { listCardGames } from '../cards/games.ts';
import { digest } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import { notInBin } from '../library/bin.ts';
import { linkItem, moveItem } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';

/** Of the file's bytes and of the deck's content, at a moment when the two agree. */
export interface Digests {
  fileDigest: string;
  syncedDigest: string;
}

/** What a deck has to do with its file. Undo leaves all this alone. */
export interface FileState {
  path: string | null;
  cameFrom: string | null;
  fileDigest: string | null;
  syncedDigest: string | null;
  /** What they will be once the Save that has begun is done. */
  saving: Digests | null;
  problems: Problem[];
}

export interface StoredDeck extends FileState {
  id: string;
  name: string;
  cardGameId: string;
  deck: Deck;
}

type Row = Omit<StoredDeck, 'deck' | 'problems' | 'saving'> & {
  content: string;
  problems: string;
  saving: string | null;
};

const SELECT = `SELECT id, name, card_game_id AS cardGameId, content, path, came_from AS cameFrom,
  file_digest AS fileDigest, synced_digest AS syncedDigest, saving, problems FROM decks`;

export const IS_KEPT = notInBin('decks', 'decks.id');
export const UNTITLED = 'Untitled deck';

export function contentDigest(deck: Deck): string {
  return digest(fingerprint(deck));
}

/** Whether the deck has changed since its file was last read or written. */
export function isEdited({ deck, syncedDigest }: StoredDeck): boolean {
  return syncedDigest !== null && syncedDigest !== contentDigest(deck);
}

export function listDecks(store: Store): StoredDeck[] {
  return select(store, `${IS_KEPT} ORDER BY updated_at DESC`);
}

/** Finds a deck in the Bin too. */
export function deckWithId(store: Store, id: string): StoredDeck | undefined {
  return select(store, 'id = ?', id)[0];
}

export function findDeck(store: Store, id: string): StoredDeck | undefined {
  return select(store, `id = ? AND ${IS_KEPT}`, id)[0];
}

export function requireDeck(store: Store, id: string): StoredDeck {
  return findDeck(store, id) ?? refuse('not-found', 'This deck is no longer in the library.');
}

/** Finds removed decks too, so that bringing a file again brings back its history. */
export function findDeckOfFile(
  store: Store,
  place: Pick<FileState, 'path' | 'cameFrom'>,
): StoredDeck | undefined {
  return select(store, 'path = ? OR came_from = ?', place.path, place.cameFrom)[0];
}

/** The deck whose unfinished Save would have written these bytes. */
export function findDeckBeingSaved(store: Store, fileDigest: string): StoredDeck | undefined {
  return select(store, "saving IS NOT NULL AND saving ->> 'fileDigest' = ?", fileDigest)[0];
}

/** Stores a new deck, with an id of its own and no file, as one of its game's. */
export function addDeck(store: Store, cardGameId: string, name: string, deck: Deck): StoredDeck {
  const { title } =
    listCardGames(store).find((game) => game.id === cardGameId) ??
    refuse('not-found', `The library has no card game “${cardGameId}”.`);
  // The plays of a deck that is gone must not become the record of a new one.
  const isTaken = 'SELECT 1 FROM decks WHERE id = :id UNION ALL SELECT 1 FROM play_seats WHERE deck_id = :id';
  const id = freeSlug(name, (candidate) => store.get(isTaken, { id: candidate }) !== undefined);
  const sql = 'INSERT INTO decks (id, name, card_game_id, content, updated_at) VALUES (?, ?, ?, ?, ?)';
  store.run(sql, id, name, cardGameId, JSON.stringify(deck), Date.now());
  moveItem(store, 'decks', id, linkItem(store, 'card-games', cardGameId, { id: cardGameId, title }));
  return requireDeck(store, id);
}

/** Its new time tells the list of decks to look at it again. */
export function updateDeck(
  store: Store,
  id: string,
  { name, deck }: { name?: string; deck?: Deck } = {},
): void {
  store.run(
    `UPDATE decks SET name = coalesce(?, name), content = coalesce(?, content), updated_at = max(?, updated_at + 1)
     WHERE id = ?`,
    name ?? null,
    deck ? JSON.stringify(deck) : null,
    Date.now(),
    id,
  );
}

export function updateFileState(store: Store, stored: StoredDeck, change: Partial<FileState>): void {
  const { id, path, cameFrom, fileDigest, syncedDigest, saving, problems } = { ...stored, ...change };
  store.run(
    `UPDATE decks SET path = :path, came_from = :cameFrom, file_digest = :fileDigest, synced_digest = :syncedDigest,
       saving = :saving, problems = :problems, updated_at = updated_at + 1 WHERE id = :id`,
    {
      id,
      path,
      cameFrom,
      fileDigest,
      syncedDigest,
      saving: saving && JSON.stringify(saving),
      problems: JSON.stringify(problems),
    },
  );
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

function select(store: Store, condition: string, ...values: (string | null)[]): StoredDeck[] {
  return store
    .all<Row>(`${SELECT} WHERE ${condition}`, ...values)
    .map(({ content, problems, saving, ...rest }) => ({
      ...rest,
      deck: JSON.parse(content) as Deck,
      problems: JSON.parse(problems) as Problem[],
      saving: JSON.parse(saving ?? 'null') as Digests | null,
    }));
}
