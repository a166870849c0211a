// Adding and changing records by hand, with what follows from each.
import {
  emptyCampaign,
  type Kind,
  type Member,
  type NewRecord,
  type Place,
  type Setting,
  type Shape,
} from '#shared/campaign/campaign.ts';
import { areaOf, encloses, isInArea } from '#shared/campaign/map/areas.ts';
import { whereIs } from '#shared/campaign/map/whereabouts.ts';
import { LOCATION, locationLabel } from '#shared/campaign/notation/location.ts';
import type { AnyRecord } from '#shared/campaign/references.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { refuse } from '../core/refusal.ts';
import { markEdited } from '../library/items.ts';
import type { Store } from '../store/store.ts';
import { checked, Draft } from './draft.ts';
import { changeOrder, leaveEncounter } from './encounter.ts';
import { atPlace, devicesNumbered, highestNumber } from './entities.ts';
import { markOpened, nextSettingId, putCampaign, storedSetting } from './store.ts';
import { KIND } from './titles.ts';
import { noteCorrection } from './treasure.ts';

type Fields = Record<string, unknown>;

export function createCampaign(store: Store, name: string): string {
  const id = freeSlug(name, (candidate) => storedSetting(store, candidate) !== undefined);
  putCampaign(store, id, emptyCampaign(checked('setting', { id: nextSettingId(store), name }) as Setting));
  new Draft(store, id).add('groups', { name: 'The party' });
  markEdited(store, KIND, id);
  markOpened(store, id);
  return id;
}

/** Returns the id of the last. Monsters that are added together are of one sort, and share their number. */
export function addRecords(draft: Draft, kind: Kind, records: readonly Fields[]): number {
  if (kind === 'pictures') refuse('bad-call', 'A picture is added from its file.');
  let [id, monsterNumber] = [0, 0];
  for (const fields of records) {
    ({ id } = draft.add(kind, fields as NewRecord<Kind>));
    if (kind !== 'entities') continue;
    const member = draft.require(kind, id);
    if (member.kind === 'monster') member.number ||= monsterNumber ||= highestNumber(draft, 'monster') + 1;
    else if (member.kind !== 'device') member.number ||= highestNumber(draft, member.kind) + 1;
    else if (member.number === 0 || devicesNumbered(draft, member.number).length > 1)
      // Booty names a device by its number. Like its id, that has never been another's.
      member.number = Math.max(id, highestNumber(draft, 'device') + 1);
    draft.save();
  }
  return id;
}

export function changeRecord(draft: Draft, kind: Kind | 'setting', id: number, fields: Fields): void {
  const record: AnyRecord = kind === 'setting' ? draft.setting : draft.require(kind, id);
  if (kind === 'pictures' && Object.keys(fields).some((field) => field !== 'name' && field !== 'category'))
    refuse('bad-call', 'Only a picture’s name and category can be changed.');
  const next = checked(kind, { ...record, ...fields, id: record.id });
  if (kind === 'entities') beforeEntityChange(draft, record as Member, next as Member);
  if (kind === 'purses' && next.money !== record.money) noteCorrection(draft, id, String(next.money));
  if (kind === 'shapes' && next.text !== record.text) renameArea(draft, record as Shape, next as Shape);
  if (kind === 'places' && ['x', 'y', 'name'].some((field) => field in fields))
    takeAlong(draft, next as Place);
  Object.assign(record, next);
}

function beforeEntityChange(draft: Draft, member: Member, next: Member): void {
  const isOtherDevice = next.kind === 'device' && (member.kind !== 'device' || next.number !== member.number);
  const [owner] = isOtherDevice ? devicesNumbered(draft, next.number) : [];
  if (owner)
    refuse('bad-record', `${owner.name} has the number ${next.number} already, and booty names it by that.`);
  if (next.initiative === null) leaveEncounter(draft, member);
  else if (next.initiative !== member.initiative)
    changeOrder(draft, () => (member.initiative = next.initiative));
}

/** Those who are at a place go with it. */
function takeAlong(draft: Draft, { id, name, x, y }: Place): void {
  for (const member of atPlace(draft, id)) {
    const where = whereIs(member);
    if (where)
      member.location = LOCATION.write({
        ...where,
        longitude: x,
        latitude: y,
        building: locationLabel(name),
      });
  }
}

/** Those in a room stay in it under its new name. They get a spot in it, which holds while it has no name. */
function renameArea(draft: Draft, before: Shape, after: Shape): void {
  if (before.placeId === null || before.kind !== 'box') return;
  const [x1 = 0, y1 = 0, x2 = x1, y2 = y1] = before.points;
  const middle = { phi: 0, elevation: 0, x: (x1 + x2) / 2, y: (y1 + y2) / 2, z: 0 };
  for (const member of atPlace(draft, before.placeId)) {
    const where = whereIs(member);
    if (where?.inside?.level !== before.level) continue;
    const { inside } = where;
    const isIn = inside.area
      ? isInArea(inside, areaOf(before))
      : inside.stance && encloses(before, inside.stance);
    if (isIn)
      member.location = LOCATION.write({
        ...where,
        inside: { ...inside, area: areaOf(after), stance: inside.stance ?? middle },
      });
  }
}
