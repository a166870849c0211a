import { type Card, fullName } from '../cards/card.ts';
import type { CardGame } from '../cards/card-game.ts';
import { sum } from '../core/numbers.ts';
import { layoutOf, MAYBE } from './layout.ts';
import { LOTR_LAYOUT } from './lotr/layout.ts';

/** Copies by card id. */
export type Counts = Partial<Record<string, number>>;

/** What a deck holds, in any game and no file format. The library stores this as JSON, so only ever add to it. */
export interface Deck {
  notes: string;
  /** One for each card in each zone. */
  entries: DeckEntry[];
  unplaced: UnplacedEntry[];
  /** For sealed play: the only cards that it may be built from. */
  pool?: { title: string; seed: number; counts: Counts };
}

export interface DeckEntry {
  zone: string;
  id: string;
  quantity: number;
}

/** A line of a file that fits nowhere as it stands. It is kept until the user deals with it. */
export interface UnplacedEntry {
  /** The card's id if the card is known, else the id as the file gave it, if it gave one. */
  id: string | null;
  text: string;
  quantity: number;
  /** The part of the deck that the file put it in: an SdA side, or a zone's id. */
  section: string;
  /** A sentence on why it does not fit. */
  reason: string;
  /** The ids of the cards that fit it equally well, if that is why. */
  candidates?: string[];
}

export interface Copies<GameCard extends Card = Card> {
  card: GameCard;
  quantity: number;
}

export const EMPTY_DECK: Deck = { notes: '', entries: [], unplaced: [] };

export function entriesIn(deck: Deck, zone: string): DeckEntry[] {
  return deck.entries.filter((entry) => entry.zone === zone);
}

/** Without the maybe-pile, and without the entries that a file gave no copies. */
export function playedEntries(deck: Deck): DeckEntry[] {
  return deck.entries.filter(({ zone, quantity }) => zone !== MAYBE.id && quantity > 0);
}

/** A file may give a quantity below zero; that counts as none. */
export function copiesIn(lines: readonly { quantity: number }[]): number {
  return sum(lines.map(({ quantity }) => Math.max(0, quantity)));
}

export function countIn(deck: Deck, zone: string): number {
  return copiesIn(entriesIn(deck, zone));
}

export function quantityIn(deck: Deck, zone: string, id: string): number {
  return deck.entries.find((entry) => entry.zone === zone && entry.id === id)?.quantity ?? 0;
}

/** The same text for two decks exactly when they hold the same, in whatever order. */
export function fingerprint({ notes, entries, unplaced }: Deck): string {
  const lines = entries.map(({ zone, id, quantity }) => `${zone} ${id} ${quantity}`);
  return JSON.stringify([notes, lines.sort(), unplaced.map(unplacedKey).sort()]);
}

export function unplacedKey({ id, text, quantity, section }: UnplacedEntry): string {
  return JSON.stringify([id, text, quantity, section]);
}

export interface DeckLine {
  id?: string;
  quantity: number;
  /** A zone's id, or `unplaced`. */
  zone: string;
  name: string;
}

/** The whole deck as one flat list, zone by zone. */
export function listDeck(deck: Deck, game: CardGame): DeckLine[] {
  const nameOf = (id: string | null, otherwise: string): string => {
    const card = game.get(id ?? '');
    return card ? fullName(card) : otherwise;
  };
  const placed = zonesOf(deck, game).flatMap((zone) => entriesIn(deck, zone));
  return [
    ...placed.map(({ id, quantity, zone }) => ({ id, quantity, zone, name: nameOf(id, id) })),
    ...deck.unplaced.map(({ id, quantity, text }): DeckLine => {
      return { ...(id !== null && { id }), quantity, zone: 'unplaced', name: nameOf(id, text) };
    }),
  ];
}

/** The ids of the game's zones, then of any that the deck has from an earlier version of the game, then the maybe-pile. */
export function zonesOf(deck: Deck, game: CardGame): string[] {
  const ids = [...layoutOf(game).zones.map(({ id }) => id), ...deck.entries.map(({ zone }) => zone)];
  return [...new Set(ids.filter((id) => id !== MAYBE.id)), MAYBE.id];
}

/** What players give as a deck's size: all of it, but only the draw deck in the Lord of the Rings TCG. */
export function deckSize(deck: Deck, cardGameId: string): number {
  const entries = playedEntries(deck);
  return copiesIn(
    cardGameId === 'lotr' ? entries.filter(({ zone }) => LOTR_LAYOUT.drawZones.includes(zone)) : entries,
  );
}
