import type { input, output } from 'zod';
import type { RECORDS, SETTING } from './schema.ts';

export type Kind = keyof typeof RECORDS;
export type RecordOf<K extends Kind> = output<(typeof RECORDS)[K]>;
/** A record to be added: without its id, and without what has a default. */
export type NewRecord<K extends Kind> = Omit<input<(typeof RECORDS)[K]>, 'id'>;
export type Setting = output<typeof SETTING>;
export type Lists = { [K in Kind]: RecordOf<K>[] };

/** Each list is in the order of its ids. */
export type Campaign = { setting: Setting } & Lists;

/** A character, monster, device, phenomenon or vendor, with all that the desk knows of it. */
export type Member = RecordOf<'entities'>;
export type Effect = RecordOf<'effects'>;
export type Place = RecordOf<'places'>;
export type Shape = RecordOf<'shapes'>;
export type Picture = RecordOf<'pictures'>;
export type RollTable = RecordOf<'rollTables'>;
export type RollTableRow = RecordOf<'tableRows'>;

/** What one record of each kind is called, in files and in the name of a step to undo. */
export const RECORD_NAMES: Record<Kind, string> = {
  groups: 'group',
  entities: 'entity',
  effects: 'effect',
  hoards: 'hoard',
  purses: 'purse',
  ledger: 'payment',
  journal: 'entry',
  places: 'place',
  routes: 'route',
  shapes: 'shape',
  pictures: 'picture',
  handouts: 'handout',
  savedRolls: 'savedRoll',
  rolls: 'roll',
  rollTables: 'rollTable',
  tableRows: 'tableRow',
  messages: 'message',
};

export const KINDS = Object.keys(RECORD_NAMES) as Kind[];

/** As in Arana, the characters in this group are the party. */
export const PARTY_GROUP = 1;

/** A campaign with more entities than this is sent to a window, and drawn, in several steps. */
export const ENTITIES_AT_ONCE = 1000;

export function emptyCampaign(setting: Setting): Campaign {
  return { setting, ...(Object.fromEntries(KINDS.map((kind) => [kind, []])) as unknown as Lists) };
}

export function byId<Item extends { id: number }>(
  items: readonly Item[],
  id: number | null | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}

/** `Hoard 3`: the first such name that none of the records has. */
export function freeName(noun: string, records: readonly { name: string }[]): string {
  const taken = new Set(records.map(({ name }) => name));
  let number = records.length + 1;
  while (taken.has(`${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}
