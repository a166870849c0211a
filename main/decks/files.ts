// Deck files with the library at hand, which has the games.
import type { CardGame } from '#shared/cards/card-game.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import { error, type Reading, type Source } from '#shared/core/problem.ts';
import { listed } from '#shared/core/words.ts';
import type { WrittenDeck } from '#shared/decks/dck/write.ts';
import { kindOfDeckFile } from '#shared/decks/files/kinds.ts';
import type { NamedDeck } from '#shared/decks/files/listing.ts';
import { gameNamedIn } from '#shared/decks/files/named-game.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { DECK_TARGETS, type DeckTarget, targetsFor } from '#shared/decks/files/targets.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { listCardGames, loadCardGame } from '../cards/games.ts';
import { checkSize, readSource } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { sourcesOf, type StoredDeck } from './store.ts';

export const DECK_FILES = { name: 'Decks', mostBytes: 1024 * 1024 };

export type DeckOfGame = NamedDeck & { cardGameId: string };

export async function readDeckSource(file: string): Promise<Source> {
  const source = await readSource(file);
  checkSize(source.bytes.length, file, DECK_FILES);
  return source;
}

export function readDeckOf(store: Store, source: Source, cardGameId: string): Reading<DeckOfGame> {
  const { value, problems } = readDeckFile(source, loadCardGame(store, cardGameId));
  return { value: value && { ...value, cardGameId }, problems };
}

/**
 * Reads a deck as one of the game that its file names. If it names none, it is of the `likely` game, unless that
 * knows fewer than half of its lines and another game knows more.
 */
export function readAnyDeck(store: Store, source: Source, likely: string = LOTR.id): Reading<DeckOfGame> {
  const games = listCardGames(store).toSorted((a, b) => Number(b.id === likely) - Number(a.id === likely));
  const named = gameNamedIn(source);
  const matching = named ? games.filter(named.is) : [];
  const kind = kindOfDeckFile(source);
  // A plugin may go by another name than the file has, and Cockatrice also plays other games.
  const others =
    kind === 'magic-dck' ? [] : games.filter(({ id }) => id !== LOTR.id || !named || kind === 'dek');

  let best: Reading<DeckOfGame> | undefined;
  for (const { id } of matching.length > 0 ? matching : others) {
    const reading = readDeckOf(store, source, id);
    if (!best || knownShare(reading) > knownShare(best)) best = reading;
    if (knownShare(best) >= 0.5) return best;
  }
  const isBroken = best?.problems.some(({ severity, code }) => severity === 'error' && code !== 'not-a-deck');
  if (best && (!named || matching.length > 0 || isBroken)) return best;
  return {
    value: null,
    problems: [error(kind === 'magic-dck' ? 'magic-deck' : 'unknown-game', named?.advice ?? '', source.file)],
  };
}

/** Of a deck's lines, the part that was placed. An empty deck has nothing unknown. */
function knownShare({ value }: Reading<NamedDeck>): number {
  if (!value) return -1;
  const { entries, unplaced } = value.deck;
  return unplaced.length === 0 ? 1 : entries.length / (entries.length + unplaced.length);
}

/** Refuses a format that does not suit the game. */
export function writeDeck(
  named: NamedDeck,
  target: DeckTarget,
  game: CardGame,
  readFrom?: Uint8Array,
): WrittenDeck {
  const targets = targetsFor(game.id);
  if (!targets.includes(target)) {
    const message = `The ${DECK_TARGETS[target].name} is not for ${game.definition.title}, whose formats are ${listed(targets, targets.length)}.`;
    refuse('not-for-game', message);
  }
  return writeDeckFile(named, target, game, readFrom);
}

export function writeStoredDeck(store: Store, stored: StoredDeck, target: DeckTarget): WrittenDeck {
  return writeDeck(
    stored,
    target,
    loadCardGame(store, stored.cardGameId),
    sourcesOf(store, stored.id)?.latest,
  );
}
