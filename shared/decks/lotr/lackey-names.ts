import { fullName } from '../../cards/card.ts';
import type { LotrCard } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';

export const LOTR_SUPERZONES: Record<string, string[]> = {
  Deck: ['free-peoples', 'shadow'],
  Sites: ['site'],
  Starting: ['ring-bearer', 'ring', 'map'],
};

/** The set names seen in a real file. The others are made in the same way, and are not confirmed. */
const SET_NAMES: Partial<Record<string, string>> = { '1': 'Fellowship', '7': 'ReturnOfTheKing' };

const MARKS: Partial<Record<string, string>> = {
  promo: ' (P)',
  tengwar: ' (T)',
  'legends foil': ' (F)',
  masterwork: ' (O)',
  'alternate image': ' (AI)',
  holiday: ' (H)',
};

/** Lackey goes by the name, which it spells without accents. */
export function lackeyNamesOf(card: LotrCard, game: LotrGame): { name: string; set: string; id: string } {
  const mark = MARKS[card.printing] ?? (card.set === '0' ? ' (P)' : '');
  const words = game
    .setName(card.set)
    .replace(/'/g, '')
    .split(/[^a-z]+/i);
  return {
    name: fullName(card).normalize('NFD').replace(/\p{M}/gu, '') + mark,
    set: SET_NAMES[card.set] ?? words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(''),
    id: card.lackeyId || (game.get(card.originalId)?.lackeyId ?? ''),
  };
}

/** Lackey marks a printing after the name, such as (P) for a promo. */
export function readLackeyName(written: string): { text: string; set: string | undefined } {
  return {
    text: written.replace(/\([A-Z]{1,3}\)$/, '').trimEnd(),
    set: written.endsWith('(P)') ? '0' : undefined,
  };
}
