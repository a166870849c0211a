// How the decks of a game are laid out: their zones, and which card goes where.
import { type Card, fullName } from '../cards/card.ts';
import type { CardGame } from '../cards/card-game.ts';
import type { GameZone } from '../cards/definition.ts';
import { isLotr } from '../cards/lotr/game.ts';
import { nameKey } from '../cards/name-key.ts';
import { fold } from '../core/fold.ts';
import { kept } from '../core/kept.ts';
import { LOTR_LAYOUT } from './lotr/layout.ts';

export interface Zone extends GameZone {
  /** Any number of each card, one of each, or one card in all. */
  holds: 'copies' | 'one-each' | 'one';
  /** How many cards it has in every format, if that is fixed. */
  size?: number;
  /** Shown while it is empty. */
  hint?: string;
}

export interface DeckLayout<GameCard extends Card = Card> {
  zones: readonly Zone[];
  /** The zones that are shuffled together and drawn from. */
  drawZones: readonly string[];
  /** The zone of the card that a deck is known by, such as its commander. */
  leadZone?: string;
  handSize: number;
  /** Where a card goes when it is simply added. */
  homeZone(card: GameCard): string;
  fits(card: GameCard, zone: string): boolean;
  /** What the limit on copies counts by, and what a message calls those cards. */
  copyKey(card: GameCard): string;
  copyName(card: GameCard): string;
  /** Lower ranks are listed first. */
  rank(card: GameCard): number;
}

/** Cards that are being thought about. They are kept with a deck, and no rule, odds or want list counts them. */
export const MAYBE: Zone = { id: 'maybe', label: 'Maybe', isDrawn: false, holds: 'copies' };

const USUAL_HAND = 7;
const HANDS: Partial<Record<string, number>> = { netrunner: 5, arkham: 5, swccg: 8 };
const LEAD_ZONE = /^(commander|identity|investigator|leader|hero)$/i;

const layouts = new WeakMap<CardGame, DeckLayout>();

export function layoutOf(game: CardGame): DeckLayout {
  return isLotr(game) ? LOTR_LAYOUT : kept(layouts, game, () => layoutFromDefinition(game));
}

/** A zone that the game no longer has is named by its id. */
export function zoneOf(game: CardGame, id: string): Zone {
  const known = [...layoutOf(game).zones, MAYBE].find((zone) => zone.id === id);
  return known ?? { ...MAYBE, id, label: id === 'unplaced' ? 'Unplaced' : id };
}

/** What commands and tables call a zone: its label, but its id in the Lord of the Rings TCG. */
export function zoneWord(game: CardGame, id: string): string {
  return isLotr(game) || id === 'unplaced' ? id : zoneOf(game, id).label;
}

export function fitsZone(game: CardGame, card: Card, zone: string): boolean {
  const layout = layoutOf(game);
  return zone === MAYBE.id || (layout.zones.some(({ id }) => id === zone) && layout.fits(card, zone));
}

export function sideboardOf(game: CardGame): string | undefined {
  return layoutOf(game).zones.find(({ label }) => /^side\s?(board|deck)?$/i.test(label))?.id;
}

/** The same for `Missions` and `mission`. */
export function singular(word: string): string {
  return fold(word).replace(/ies$/, 'y').replace(/s$/, '').replaceAll(' ', '');
}

function layoutFromDefinition(game: CardGame): DeckLayout {
  const { zones, family = '' } = game.definition;
  const first = zones[0]?.id ?? '';
  const byType = new Map(zones.map(({ id, label }) => [singular(label), id]));
  return {
    zones: zones.map((zone) => ({ ...zone, holds: 'copies' })),
    drawZones: [zones.find(({ isDrawn }) => isDrawn)?.id ?? first],
    leadZone: zones.find(({ label }) => LEAD_ZONE.test(label))?.id,
    handSize: HANDS[family] ?? USUAL_HAND,
    // A Mission belongs under Missions, where a game has such a zone.
    homeZone: (card) => byType.get(singular(game.cell(card, 'type'))) ?? first,
    fits: () => true,
    copyKey: (card) => nameKey(fullName(card)),
    copyName: fullName,
    rank: () => 0,
  };
}
