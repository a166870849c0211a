import type { CardSet, Field, GameDefinition } from '../definition.ts';
import type { LotrCard } from './card.ts';
import { FORMATS } from './formats.ts';
import type { LotrGame } from './game.ts';

export const LOTR = {
  id: 'lotr',
  title: 'The Lord of the Rings TCG',
  family: 'lotr',
  outsideIds: { lackey: 'lotr' },
} as const;

type Cell = string | number | null | undefined | (string | false)[];
type Reader = (card: LotrCard, game: LotrGame) => Cell;

const choice = { kind: 'choice' } as const;
const list = { kind: 'list', separator: ';' } as const;
const stat = { kind: 'number', isStat: true } as const;
const searched = { isSearched: true };
const RARITY_WORDS = { common: 'C', uncommon: 'U', rare: 'R', promo: 'P', starter: 'S' };

/** Each field, with where a card has it. The first four are the filters that are always in view. */
export const LOTR_FIELDS = new Map<Field, Reader>([
  [
    { key: 'side', label: 'Side', ...choice, synonyms: { fp: 'Free Peoples', fellowship: 'Free Peoples' } },
    (card) => card.side,
  ],
  [
    {
      key: 'culture',
      aliases: ['c'],
      label: 'Culture',
      role: 'faction',
      ...choice,
      ...searched,
      synonyms: { ringwraith: 'Wraith' },
    },
    (card) => card.culture,
  ],
  [{ key: 'type', label: 'Type', role: 'type', ...choice, ...searched }, (card) => card.type],
  [{ key: 'set', label: 'Set', role: 'set', ...choice }, (card) => card.set],
  [
    { key: 'cost', aliases: ['twilight'], label: 'Twilight', role: 'cost', kind: 'number' },
    (card) => card.twilight,
  ],
  [{ key: 'strength', aliases: ['str'], label: 'Strength', ...stat }, (card) => card.strength],
  [{ key: 'vitality', aliases: ['vit'], label: 'Vitality', ...stat }, (card) => card.vitality],
  [{ key: 'resistance', aliases: ['res'], label: 'Resistance', ...stat }, (card) => card.resistance],
  [{ key: 'site', label: 'Site number', kind: 'number' }, (card) => card.siteNumber],
  [{ key: 'race', label: 'Race', ...choice, ...searched }, (card) => card.race],
  [{ key: 'class', label: 'Item class', ...list, ...searched }, (card) => card.itemClass.split(', ')],
  [
    { key: 'keyword', aliases: ['k'], label: 'Keyword', role: 'traits', ...list, ...searched },
    (card) => card.keywords,
  ],
  [{ key: 'phase', label: 'Phase', ...list }, (card) => card.phases],
  [{ key: 'signet', label: 'Signet', ...choice }, (card) => card.signet],
  [{ key: 'home', label: 'Home', ...list }, (card) => card.home],
  [
    { key: 'block', label: 'Block', ...choice },
    (card, { sets }) => sets.find(({ id }) => id === card.set)?.block,
  ],
  [{ key: 'path', label: 'Site path', ...choice }, (card) => card.block],
  [
    { key: 'rarity', label: 'Rarity', role: 'rarity', ...choice, synonyms: RARITY_WORDS },
    (card) => card.rarity,
  ],
  [{ key: 'printing', label: 'Printing', ...choice }, (card) => card.printing],
  [
    { key: 'is', label: 'Is', ...list },
    (card, game) => [
      card.unique && 'unique',
      card.ringBearer && 'ring-bearer',
      game.get(`${card.originalId}-PC`) !== undefined && 'errata',
    ],
  ],
  [{ key: 'number', label: 'Number', role: 'number', kind: 'text' }, (card) => card.number],
  [{ key: 'id', label: 'Id', role: 'code', kind: 'text', ...searched }, (card) => card.id],
  [{ key: 'text', label: 'Text', role: 'text', kind: 'text' }, (card, game) => game.written(card)?.text],
  [{ key: 'lore', label: 'Lore', role: 'flavor', kind: 'text' }, (card, game) => game.written(card)?.lore],
]);

export function lotrDefinition(sets: CardSet[]): GameDefinition {
  return {
    ...LOTR,
    fields: [...LOTR_FIELDS.keys()],
    sets,
    zones: [
      { id: 'free-peoples', label: 'Free Peoples', isDrawn: true },
      { id: 'shadow', label: 'Shadow', isDrawn: true },
      { id: 'ring-bearer', label: 'Ring-bearer', isDrawn: false },
      { id: 'ring', label: 'Ring', isDrawn: false },
      { id: 'site', label: 'Sites', isDrawn: false },
      { id: 'map', label: 'Map', isDrawn: false },
    ],
    formats: [...FORMATS],
    packs: [],
    starters: [],
  };
}
