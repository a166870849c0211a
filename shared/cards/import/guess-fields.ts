// Takes a table's columns for fields: their roles from the headings, and their kinds from what they hold.
import { numberIn, splitCell } from '../card-game.ts';
import type { Column } from '../column.ts';
import type { Field, FieldKind, FieldRole } from '../definition.ts';
import { SEARCH_WORDS } from '../search/evaluate.ts';
import { ASIDES, headingKey, ROLE_HEADINGS } from './headings.ts';

/** What a reader knows of a column for certain. `role: null` keeps it from being given one. */
export type KnownField = Partial<Omit<Field, 'label' | 'role'>> & { role?: FieldRole | null };

const SEPARATORS = [',', ';', '|', ']', '.', '/', ' '];
const LONGEST_VALUE = 32;
const MOST_VALUES = 300;
const TEXT_ROLES: (FieldRole | undefined)[] = [
  'name',
  'subtitle',
  'number',
  'printedCost',
  'text',
  'flavor',
  'picture',
  'backText',
  'backPicture',
  'code',
];
const SEARCHED_ROLES: (FieldRole | undefined)[] = ['type', 'traits', 'faction', undefined];

export function guessFields(
  columns: ReadonlyMap<string, Column>,
  known: ReadonlyMap<string, KnownField>,
): Field[] {
  const roles = guessRoles(columns, known);
  const keys = new Set(SEARCH_WORDS);
  return [...columns].map(([label, column]) => {
    const { role: _stated, ...given } = known.get(label) ?? {};
    const role = roles.get(label);
    const base = given.key ?? headingKey(label).replace(/^(?!\p{L})/u, 'field');
    let key =
      role === 'name' && base === 'name' ? base : base.replace(/^(name|title|format|owned|sort)$/, 'card$1');
    for (let n = 2; keys.has(key) && key !== 'name'; n++) key = `${base}${n}`;
    keys.add(key);
    return { ...takeFor({ key, label, kind: 'text' }, column, role, given.kind), ...given, key };
  });
}

/** The field with this role and kind, and with all that follows from them. Without a kind, that is guessed too. */
export function takeFor(
  field: Field,
  column: Column,
  role: FieldRole | undefined,
  statedKind?: FieldKind,
): Field {
  const { key, label, aliases } = field;
  const cells = countCells(column);
  const separator = field.separator ?? findSeparator(cells);
  const kind = statedKind ?? guessKind(cells, role, separator);
  const isAside = ASIDES.includes(headingKey(label));
  const isYesOrNo = [...cells.keys()].every((cell) => /^(.|yes|no|true|false)$/i.test(cell));
  return {
    key,
    label,
    kind,
    ...(aliases && { aliases }),
    ...(role && { role }),
    ...(kind === 'list' && { separator: separator ?? ',' }),
    ...(kind === 'number' && !role && !isAside && { isStat: true }),
    ...(kind !== 'number' && SEARCHED_ROLES.includes(role) && !isAside && !isYesOrNo && { isSearched: true }),
  };
}

function guessRoles(
  columns: ReadonlyMap<string, Column>,
  known: ReadonlyMap<string, KnownField>,
): Map<string, FieldRole> {
  const roles = new Map(
    [...known].flatMap(([label, { role }]) => (role && columns.has(label) ? [[label, role] as const] : [])),
  );
  const open = (): [string, Column][] =>
    [...columns].filter(
      ([label, { cells }]) => !roles.has(label) && known.get(label)?.role !== null && cells.length > 1,
    );
  const give = (role: FieldRole, label: string | undefined): void => {
    if (label !== undefined && ![...roles.values()].includes(role)) roles.set(label, role);
  };
  for (const [role, headings] of Object.entries(ROLE_HEADINGS) as [FieldRole, string[]][]) {
    const labels = open().map(([label]) => label);
    give(role, headings.flatMap((heading) => labels.filter((label) => headingKey(label) === heading))[0]);
  }
  // Failing an exact heading: `Cost_Influence`, `Class/Encounter Set`, and the column with the longest cells.
  for (const [role, pattern] of [
    ['cost', /cost/],
    ['type', /^type|type$/],
    ['faction', /^(faction|colou?r|class)/],
  ] as const) {
    give(role, open().find(([label]) => pattern.test(headingKey(label)))?.[0]);
  }
  const [longest] = open()
    .filter(
      ([label, { cells }]) =>
        !ASIDES.includes(headingKey(label)) && meanLength(cells.slice(1)) > 2 * LONGEST_VALUE,
    )
    .sort(([, a], [, b]) => b.cells.length - a.cells.length);
  give('text', longest?.[0]);
  return roles;
}

function guessKind(
  cells: Map<string, number>,
  role: FieldRole | undefined,
  separator: string | undefined,
): FieldKind {
  if (TEXT_ROLES.includes(role) || cells.size === 0) return 'text';
  if (role === 'set' || role === 'rarity') return 'choice';
  if (role === 'legal' || role === 'banned' || role === 'restricted') return 'list';
  let [numbers, all] = [0, 0];
  for (const [cell, count] of cells) {
    // `-`, `X` and `*` stand among numbers.
    if (numberIn(cell) !== null) numbers += count;
    if (!/^([-–*?x]|n\/?a|null|none)$/i.test(cell)) all += count;
  }
  if (numbers > 0 && numbers >= 0.75 * all) return 'number';
  if (separator && role !== 'type') return 'list';
  return role === 'type' || isShortList([...cells.keys()], all) ? 'choice' : 'text';
}

/** The first that splits the cells into a short list of values, with clearly fewer values than there are cells. */
function findSeparator(cells: Map<string, number>): string | undefined {
  if (meanLength([...cells.keys()]) > 3 * LONGEST_VALUE) return undefined;
  const cards = [...cells.values()].reduce((a, b) => a + b, 0);
  return SEPARATORS.find((separator) => {
    const lists = [...cells.keys()].map((cell) =>
      splitCell(cell, { key: '', label: '', kind: 'list', separator }),
    );
    const values = [...new Set(lists.flat())];
    const share = lists.filter(({ length }) => length > 1).length / lists.length;
    const isPlain = ',;|]'.includes(separator);
    return (
      share >= 0.2 &&
      isShortList(values, cards) &&
      values.length <= cells.size * (isPlain ? 2 : separator === ' ' ? 0.4 : 1)
    );
  });
}

function isShortList(values: string[], cards: number): boolean {
  return (
    values.length <= Math.min(MOST_VALUES, Math.max(12, cards / 3)) && meanLength(values) <= LONGEST_VALUE
  );
}

function meanLength(cells: string[]): number {
  return cells.reduce((total, { length }) => total + length, 0) / (cells.length || 1);
}

/** How many cards have each cell. */
function countCells({ cells, rows }: Column): Map<string, number> {
  const counts = cells.map(() => 0);
  for (const cell of rows) counts[cell] = (counts[cell] ?? 0) + 1;
  return new Map(cells.flatMap((cell, at) => (cell && counts[at] ? [[cell, counts[at]] as const] : [])));
}
