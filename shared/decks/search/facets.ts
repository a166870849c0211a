// The facts that cards can be filtered by. Their values come from the cards, so an added set brings its own.
import { fold } from '../../core/fold.ts';
import { compareText } from '../../core/words.ts';
import type { Card } from '../card.ts';
import type { CardIndex } from '../card-index.ts';

export interface Facet {
  /** Its name in a query, and others that it answers to. */
  field: string;
  aliases?: string[];
  label: string;
  /** Numbers and sets have an order, so they take comparisons and ranges. */
  scale?: 'number' | 'set';
  valuesOf(card: Card, cards: CardIndex): readonly (string | number | null | false)[];
}

export const FACETS: readonly Facet[] = [
  { field: 'side', label: 'Side', valuesOf: (card) => [card.side] },
  { field: 'culture', aliases: ['c'], label: 'Culture', valuesOf: (card) => [card.culture] },
  { field: 'type', aliases: ['t'], label: 'Type', valuesOf: (card) => [card.type] },
  { field: 'set', aliases: ['s'], label: 'Set', scale: 'set', valuesOf: (card) => [card.set] },
  {
    field: 'cost',
    aliases: ['twilight'],
    label: 'Twilight',
    scale: 'number',
    valuesOf: (card) => [card.twilight],
  },
  {
    field: 'strength',
    aliases: ['str'],
    label: 'Strength',
    scale: 'number',
    valuesOf: (card) => [card.strength],
  },
  {
    field: 'vitality',
    aliases: ['vit'],
    label: 'Vitality',
    scale: 'number',
    valuesOf: (card) => [card.vitality],
  },
  {
    field: 'resistance',
    aliases: ['res'],
    label: 'Resistance',
    scale: 'number',
    valuesOf: (card) => [card.resistance],
  },
  { field: 'site', label: 'Site number', scale: 'number', valuesOf: (card) => [card.siteNumber] },
  { field: 'race', label: 'Race', valuesOf: (card) => [card.race] },
  { field: 'keyword', aliases: ['k'], label: 'Keyword', valuesOf: (card) => card.keywords },
  { field: 'class', label: 'Item class', valuesOf: (card) => card.itemClass.split(', ') },
  { field: 'phase', label: 'Phase', valuesOf: (card) => card.phases },
  { field: 'signet', label: 'Signet', valuesOf: (card) => [card.signet] },
  { field: 'home', label: 'Home', valuesOf: (card) => card.home.split(';') },
  {
    field: 'block',
    label: 'Block',
    valuesOf: (card, { sets }) => [sets.find(({ id }) => id === card.set)?.block ?? ''],
  },
  { field: 'path', label: 'Site path', valuesOf: (card) => [card.block] },
  { field: 'rarity', aliases: ['r'], label: 'Rarity', valuesOf: (card) => [card.rarity] },
  { field: 'printing', label: 'Printing', valuesOf: (card) => [card.printing] },
  {
    field: 'is',
    label: 'Is',
    valuesOf: (card, cards) => [
      card.unique && 'unique',
      card.ringBearer && 'ring-bearer',
      cards.get(`${card.originalId}-PC`) !== undefined && 'errata',
    ],
  },
];

const SYNONYMS = new Map([
  ['side fp', 'free peoples'],
  ['side fellowship', 'free peoples'],
  ['culture ringwraith', 'wraith'],
  ['rarity common', 'c'],
  ['rarity uncommon', 'u'],
  ['rarity rare', 'r'],
  ['rarity promo', 'p'],
  ['rarity starter', 's'],
]);

/** Each value of a facet in its natural order, with the places of the printings that have it. */
export function tabulate(facet: Facet, printings: readonly Card[], cards: CardIndex): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [place, card] of printings.entries()) {
    for (const value of facet.valuesOf(card, cards)) {
      if (value === null || value === false || value === '') continue;
      const known = places.get(String(value));
      if (known) known.push(place);
      else places.set(String(value), [place]);
    }
  }
  return new Map(
    [...places].sort(([a], [b]) => (facet.scale === 'number' ? Number(a) - Number(b) : compareText(a, b))),
  );
}

/** The candidates that are named in full by what was typed or, failing that, by the beginning of a word. */
export function pick<T>(
  field: string,
  typed: string,
  candidates: readonly T[],
  namesOf: (candidate: T) => string[],
): T[] {
  const wanted = SYNONYMS.get(`${field} ${keyOf(typed)}`) ?? keyOf(typed);
  const keys = candidates.map((candidate) => namesOf(candidate).map(keyOf));
  const tests = [
    (key: string): boolean => key.replaceAll(' ', '') === wanted.replaceAll(' ', ''),
    (key: string): boolean => ` ${key}`.includes(` ${wanted}`),
  ];
  const picks = tests.map((test) => candidates.filter((_, at) => keys[at]?.some(test)));
  return wanted === '' ? [] : (picks.find(({ length }) => length > 0) ?? []);
}

/** Folded, but R+ must not turn into R. */
function keyOf(value: string): string {
  return fold(value) + (/^[a-z]\+$/i.test(value) ? '+' : '');
}
