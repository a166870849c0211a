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
  messages: 'message',
};

export const KINDS = Object.keys(RECORD_NAMES) as Kind[];

/** As in Arana, the characters in this group are the party. */
export const PARTY_GROUP = 1;

export function emptyCampaign(setting: Setting): Campaign {
  return { setting, ...(Object.fromEntries(KINDS.map((kind) => [kind, []])) as unknown as Lists) };
}

export function byId<Item extends { id: number }>(
  items: readonly Item[],
  id: number | null | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}

export function nextId(items: readonly { id: number }[]): number {
  return (items.at(-1)?.id ?? 0) + 1;
}
