// The shapes in which games publish their cards as JSON.
import type { CardSet } from '../../definition.ts';
import { type Cells, type GameBuilder, type GameParts, makeId } from '../game-builder.ts';
import { headingKey, isCardHeader, placeOfRole } from '../headings.ts';
import type { Legalities } from '../magic.ts';

export type Entry = Partial<Record<string, unknown>>;

/** What the files of one game add to. */
export interface Gathered {
  builder: GameBuilder;
  legalities: Legalities;
  /** With the earliest date of each, by which they are put in order. */
  sets: Map<string, { set: CardSet; date: string }>;
}

export interface Shape {
  /** Null for the shape of no particular game. */
  game: GameParts | null;
  sortBy?: string[];
  fits(entry: Entry): boolean;
  /** Says what it knows of the columns. */
  prepare?(builder: GameBuilder): void;
  /** Null for an entry without a name. */
  read(entry: Entry, into: Gathered): { id: string; cells: Cells } | null;
}

const ARKHAM_FACTIONS = ['guardian', 'seeker', 'rogue', 'mystic', 'survivor', 'neutral', 'mythos'];
/** Copies of other fields, and links to websites. */
const NOT_FACTS = /^(stripped_|real_|printableSlip|url$|legacy$|previousId$)/;

export const NETRUNNER: Shape = {
  game: { id: 'netrunner', title: 'Netrunner', family: 'netrunner' },
  fits: (entry) => 'side_code' in entry && 'title' in entry,
  prepare: (builder) => builder.known.set('keywords', { role: 'traits', kind: 'list', separator: ' - ' }),
  read: readFlat,
};

export const ARKHAM: Shape = {
  game: { id: 'arkham-horror', title: 'Arkham Horror: The Card Game', family: 'arkham' },
  fits: (entry) =>
    'pack_code' in entry && 'type_code' in entry && ARKHAM_FACTIONS.includes(cellOf(entry.faction_code)),
  prepare: (builder) => builder.known.set('traits', { role: 'traits', kind: 'list', separator: '.' }),
  read: (entry, into) => {
    const address = (path: unknown): string => cellOf(path).replace(/^\//, 'https://arkhamdb.com/');
    return readFlat(
      { ...entry, imagesrc: address(entry.imagesrc), backimagesrc: address(entry.backimagesrc) },
      into,
    );
  },
};

export const STAR_WARS: Shape = {
  game: { id: 'star-wars-ccg', title: 'Star Wars CCG', family: 'swccg' },
  fits: (entry) => 'title' in entryOf(entry.front),
  prepare: (builder) =>
    builder.known.set('gempId', { role: 'code' }).set('characteristics', { role: 'traits', kind: 'list' }),
  read: ({ front, back, id, set, side, rarity, gempId }, into) => {
    const { gametext: backText, imageUrl: backImageUrl } = entryOf(back);
    const { title, ...facts } = entryOf(front);
    const card = readFlat({ title, set, side, rarity, ...facts, gempId, backText, backImageUrl }, into);
    return card && { ...card, id: cellOf(id) || card.id };
  },
};

export const ANY_LIST: Shape = {
  game: null,
  fits: (entry) => isCardHeader(Object.keys(entry).map(headingKey)),
  read: readFlat,
};

/** A card's set from the list of sets that a game publishes beside its cards. Null if the entry is none. */
export function readSetEntry(entry: Entry): { set: CardSet; date: string } | null {
  const isSet =
    ['cycle_code', 'printedTotal', 'gempName'].some((key) => key in entry) && !('type_code' in entry);
  const [id, name] = [cellOf(entry.code ?? entry.id), cellOf(entry.name)];
  if (!isSet || !id || !name) return null;
  const set = {
    id,
    name,
    abbreviation: cellOf(entry.ptcgoCode ?? entry.abbr),
    block: cellOf(entry.series ?? entry.cycle_code),
  };
  return { set, date: cellOf(entry.date_release ?? entry.releaseDate) };
}

/** Each key with a plain value, or with a list of them, is a column. */
function readFlat(entry: Entry, { builder, sets }: Gathered): { id: string; cells: Cells } | null {
  const cells = Object.entries(entry).flatMap(([label, value]) => {
    const cell = NOT_FACTS.test(label) ? '' : cellOf(value);
    if (cell && label.endsWith('_code') && !builder.known.has(label))
      builder.known.set(label, { key: headingKey(label.slice(0, -5)) || 'code' });
    return cell ? [[label, cell] as const] : [];
  });
  const labels = cells.map(([label]) => label);
  const [name, code, set, number] = (['name', 'code', 'set', 'number'] as const).map(
    (role) => cells[placeOfRole(role, labels)]?.[1] ?? '',
  );
  const setName = cellOf(entry.pack_name);
  if (set && setName && !sets.has(set))
    sets.set(set, { set: { id: set, name: setName, abbreviation: '', block: '' }, date: '' });
  return name ? { id: code || makeId(name, set ?? '', number ?? ''), cells } : null;
}

/** Empty for an object, and for nothing. */
export function cellOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return Array.isArray(value)
    ? value.flatMap((item) => (typeof item === 'object' ? [] : cellOf(item) || [])).join(', ')
    : '';
}

export function entryOf(value: unknown): Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

export function entriesOf(value: unknown): Entry[] {
  return Array.isArray(value) ? value.map(entryOf) : [];
}
