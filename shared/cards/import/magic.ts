// What Magic: The Gathering is, whichever file its cards come from.
import type { GameFormat, GameZone } from '../definition.ts';
import type { KnownField } from './guess-fields.ts';

export const MAGIC_ZONES: GameZone[] = ['Deck', 'Sideboard', 'Commander'].map((label) => ({
  id: label,
  label,
  isDrawn: label === 'Deck',
}));

const COLOURS = { white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' };
/** A card with several types is listed under the first of these. */
const MAIN_TYPES = [
  'Creature',
  'Land',
  'Planeswalker',
  'Battle',
  'Instant',
  'Sorcery',
  'Artifact',
  'Enchantment',
];

/** With the short names that players know from Scryfall's search. */
export const MAGIC_FIELDS = {
  typeLine: { key: 'type', aliases: ['t'], role: 'traits', kind: 'list', separator: ' ' },
  mainType: { key: 'maintype', role: 'type', kind: 'choice' },
  manaCost: { key: 'mana', role: 'printedCost' },
  manaValue: { key: 'cmc', aliases: ['mv'], role: 'cost', kind: 'number' },
  colours: {
    key: 'color',
    aliases: ['c', 'colour'],
    role: 'faction',
    kind: 'list',
    synonyms: COLOURS,
    isSearched: false,
  },
  identity: {
    key: 'identity',
    aliases: ['id'],
    role: null,
    kind: 'list',
    synonyms: COLOURS,
    isSearched: false,
  },
  text: { key: 'text', aliases: ['o', 'oracle'], role: 'text' },
} satisfies Record<string, KnownField>;

export function mainTypeOf(typeLine: string): string {
  const types = typeLine.split(/ — | \/\/ /, 1)[0]?.split(' ') ?? [];
  return MAIN_TYPES.find((type) => types.includes(type)) ?? types.at(-1) ?? '';
}

/** Gathers the formats that a game's cards name, and turns each card's standing in them into three cells. */
export class Legalities {
  readonly #codes = new Set<string>();

  get formats(): GameFormat[] {
    return [...this.#codes].map((code) => ({
      code,
      name: code.charAt(0).toUpperCase() + code.slice(1),
      sets: [],
    }));
  }

  cells(standings: Iterable<readonly [format: string, standing: unknown]>): [string, string][] {
    const lists = new Map<string, string[]>([
      ['legal', []],
      ['banned', []],
      ['restricted', []],
    ]);
    for (const [format, standing] of standings) {
      if (this.#codes.size < 100) this.#codes.add(format);
      if (typeof standing === 'string') lists.get(standing.toLowerCase())?.push(format);
    }
    return [...lists].flatMap(([label, formats]) =>
      formats.length > 0 ? [[label, formats.join(', ')]] : [],
    );
  }
}
