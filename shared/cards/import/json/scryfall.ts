import type { KnownField } from '../guess-fields.ts';
import { MAGIC_FIELDS, MAGIC_ZONES, mainTypeOf } from '../magic.ts';
import { cellOf, entriesOf, type Entry, entryOf, type Shape } from './shapes.ts';

const STAT = { role: null, kind: 'number' } as const;

/** The keys that are kept. The others are prices, links and ids in shops. */
const FIELDS: Record<string, KnownField> = {
  name: { role: 'name' },
  colors: MAGIC_FIELDS.colours,
  main_type: MAGIC_FIELDS.mainType,
  set: { aliases: ['e'], role: 'set' },
  rarity: { role: 'rarity' },
  collector_number: { key: 'number', aliases: ['cn'], role: 'number' },
  type_line: MAGIC_FIELDS.typeLine,
  mana_cost: MAGIC_FIELDS.manaCost,
  cmc: MAGIC_FIELDS.manaValue,
  color_identity: MAGIC_FIELDS.identity,
  oracle_text: MAGIC_FIELDS.text,
  power: { aliases: ['pow'], ...STAT },
  toughness: { aliases: ['tou'], ...STAT },
  loyalty: STAT,
  keywords: { key: 'keyword', role: null, kind: 'list' },
  flavor_text: { key: 'flavor', role: 'flavor' },
  artist: { aliases: ['a'], kind: 'text' },
  lang: { kind: 'choice', isSearched: false },
  released_at: { key: 'released', kind: 'text', isSearched: false },
};
const KEYS = Object.keys(FIELDS);

export const SCRYFALL: Shape = {
  game: { id: 'magic', title: 'Magic: The Gathering', family: 'magic', zones: MAGIC_ZONES },
  sortBy: ['name', 'released_at', 'collector_number'],
  fits: (entry) =>
    entry.object === 'card' ||
    ('type_line' in entry && ('oracle_text' in entry || 'collector_number' in entry)),

  prepare: ({ known }) => {
    for (const [label, field] of Object.entries(FIELDS)) known.set(label, field);
  },

  read: (entry, { legalities, sets }) => {
    const faces = entriesOf(entry.card_faces);
    const [front = {}, back = {}] = faces;
    // A split card has its halves on one face, and so one picture.
    const isTwoSided = 'image_uris' in back;
    const value = (key: string): string => cellOf(entry[key] ?? front[key]);
    const derived: Partial<Record<string, string>> = {
      main_type: mainTypeOf(value('type_line')),
      ...(faces.length > 1 && !isTwoSided && { oracle_text: faces.map(faceText).join('\n\n') }),
    };
    const [name, set, date] = [value('name'), value('set'), value('released_at')];
    if (!name) return null;
    if (set && date < (sets.get(set)?.date ?? '~')) {
      sets.set(set, {
        set: { id: set, name: value('set_name') || set, abbreviation: set.toUpperCase(), block: '' },
        date,
      });
    }
    const cells = KEYS.map((key): [string, string] => [key, derived[key] ?? value(key)]);
    cells.push(...legalities.cells(Object.entries(entryOf(entry.legalities))), [
      'image',
      pictureOf(isTwoSided ? front : entry),
    ]);
    if (isTwoSided) cells.push(['back_text', faceText(back)], ['back_image', pictureOf(back)]);
    return { id: cellOf(entry.id) || `${set}-${value('collector_number')}`, cells };
  },
};

function faceText(face: Entry): string {
  const stats = 'power' in face ? `${cellOf(face.power)}/${cellOf(face.toughness)}` : '';
  const lines = [
    `<b>${cellOf(face.name)}</b> ${cellOf(face.mana_cost)}`.trim(),
    cellOf(face.type_line),
    cellOf(face.oracle_text),
    stats,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Without the time stamp after it, which changes when the picture does not. */
function pictureOf({ image_uris: pictures }: Entry): string {
  const { normal, large, small } = entryOf(pictures);
  return cellOf(normal ?? large ?? small).split('?', 1)[0] ?? '';
}
