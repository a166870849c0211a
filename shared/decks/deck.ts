import { sum } from '../core/numbers.ts';
import { type Card, fullName } from './card.ts';
import type { CardIndex } from './card-index.ts';

export const ZONES = ['ring-bearer', 'ring', 'site', 'free-peoples', 'shadow', 'map'] as const;
export type Zone = (typeof ZONES)[number];

/** What a deck holds, in no file format. The library stores this as JSON, so only ever add to it. */
export interface Deck {
  notes: string;
  /** One for each card in each zone. */
  entries: DeckEntry[];
  unplaced: UnplacedEntry[];
}

export interface DeckEntry {
  zone: Zone;
  id: string;
  quantity: number;
}

/** A line of a file that fits nowhere as it stands. It is kept until the user deals with it. */
export interface UnplacedEntry {
  /** The card's id if the card is known, else the id as the file gave it, if it gave one. */
  id: string | null;
  text: string;
  quantity: number;
  /** The part of the deck that the file put it in, in the file's own word. */
  section: string;
  /** A sentence on why it does not fit. */
  reason: string;
}

export const SITES_IN_A_DECK = 9;

export const EMPTY_DECK: Deck = { notes: '', entries: [], unplaced: [] };

/** Where a card goes when it is simply added. */
export function homeZone(card: Card): Zone {
  if (card.type === 'Site') return 'site';
  if (card.type === 'Map') return 'map';
  if (card.type === 'The One Ring') return 'ring';
  return card.side === 'Shadow' ? 'shadow' : 'free-peoples';
}

export function fitsZone(card: Card, zone: Zone): boolean {
  return zone === 'ring-bearer' ? card.ringBearer : homeZone(card) === zone;
}

export function isDrawZone(zone: Zone): boolean {
  return zone === 'free-peoples' || zone === 'shadow';
}

/** Whether a deck has room for only one card there. */
export function isSingleZone(zone: Zone): boolean {
  return !isDrawZone(zone) && zone !== 'site';
}

export function entriesIn(deck: Deck, zone: Zone): DeckEntry[] {
  return deck.entries.filter((entry) => entry.zone === zone);
}

/** A file may give a quantity below zero; that counts as none. */
export function countIn(deck: Deck, zone: Zone): number {
  return sum(entriesIn(deck, zone).map(({ quantity }) => Math.max(0, quantity)));
}

export function quantityIn(deck: Deck, zone: Zone, id: string): number {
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
  zone: Zone | 'unplaced';
  name: string;
}

/** The whole deck as one flat list, zone by zone. */
export function listDeck(deck: Deck, cards: CardIndex): DeckLine[] {
  const nameOf = (id: string | null, otherwise: string): string => {
    const card = cards.get(id ?? '');
    return card ? fullName(card) : otherwise;
  };
  const placed = ZONES.flatMap((zone) => entriesIn(deck, zone));
  return [
    ...placed.map(({ id, quantity, zone }) => ({ id, quantity, zone, name: nameOf(id, id) })),
    ...deck.unplaced.map(({ id, quantity, text }): DeckLine => {
      return { ...(id !== null && { id }), quantity, zone: 'unplaced', name: nameOf(id, text) };
    }),
  ];
}

export const ZONE_NAMES: Record<DeckLine['zone'], string> = {
  'ring-bearer': 'Ring-bearer',
  ring: 'Ring',
  site: 'Sites',
  'free-peoples': 'Free Peoples',
  shadow: 'Shadow',
  map: 'Map',
  unplaced: 'Unplaced',
};
