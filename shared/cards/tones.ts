import { fold } from '../core/fold.ts';
import type { GameDefinition } from './definition.ts';

const HUES = 12;

/** Words that have a colour of their own, in many games. */
const WORDS = {
  red: 'red fire ruby anarch survivor fighting',
  blue: 'blue water ice sapphire criminal guardian',
  green: 'green wind grass emerald shaper rogue',
  gold: 'yellow amber earth lightning seeker light',
  purple: 'purple amethyst psychic mystic',
  black: 'black dark darkness',
  grey: 'steel metal colorless neutral',
};
const BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([tone, words]) => words.split(' ').map((word) => [word, tone] as const)),
);
const MAGIC: Partial<Record<string, string>> = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };

/** The colour of a card with these factions. A value without one of its own always gets the same hue. */
export function toneFor(values: readonly string[], family: GameDefinition['family']): string {
  const [first] = values;
  if (first === undefined) return 'grey';
  if (family === 'magic') return values.length > 1 ? 'gold' : (MAGIC[first] ?? 'grey');
  let hash = 0;
  for (const character of first) hash = (hash * 31 + character.charCodeAt(0)) % 9973;
  return BY_WORD.get(fold(first)) ?? `seat-${1 + (hash % HUES)}`;
}
