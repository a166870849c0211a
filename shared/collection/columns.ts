import type { CollectionColumn } from '../core/collection-table.ts';

export type Role = CollectionColumn | 'other' | 'none';

/** What a column of a user's table can mean, as the import preview words it. */
export const ROLES: Record<Role, string> = {
  count: 'Count',
  total: 'Count, foils included',
  foilCount: 'Count of foils',
  want: 'Count wanted',
  trade: 'Count for trade',
  code: 'Card id',
  name: 'Name',
  subtitle: 'Subtitle',
  set: 'Set',
  setCode: 'Set code',
  number: 'Number',
  outsideId: 'Scryfall ID',
  rarity: 'Rarity',
  detail: 'Type',
  foil: 'Foil or not',
  variant: 'Variant',
  condition: 'Condition',
  language: 'Language',
  location: 'Location',
  locationType: 'Binder type',
  note: 'Note',
  paid: 'Price paid',
  currency: 'Currency',
  other: 'Keep as it is',
  none: 'Leave out',
};

/** The columns that every export begins with. */
export const EXPORTED: readonly (readonly [heading: string, role: Role])[] = [
  ['Count', 'count'],
  ['ID', 'code'],
  ['Name', 'name'],
  ['Set', 'set'],
  ['Number', 'number'],
  ['Foil', 'foil'],
  ['Condition', 'condition'],
  ['Language', 'language'],
  ['Location', 'location'],
  ['Note', 'note'],
  ['Want', 'want'],
];

/** An export has these, headed as in `ROLES`, if a lot has them. */
export const EXPORTED_IF_USED: readonly Role[] = [
  'trade',
  'variant',
  'paid',
  'setCode',
  'outsideId',
  'rarity',
  'detail',
];

const CARD_ROLES: readonly Role[] = ['code', 'name', 'number', 'outsideId'];
const COUNT_ROLES: readonly Role[] = ['count', 'total', 'foilCount', 'want'];

/** Whether a column of this role can say which card a row is. */
export function namesACard(role: Role): boolean {
  return CARD_ROLES.includes(role);
}

export function isACount(role: Role): boolean {
  return COUNT_ROLES.includes(role);
}
