// Adding, changing and removing records by hand, with what follows from each.
import {
  type Campaign,
  emptyCampaign,
  type Kind,
  type NewRecord,
  PARTY_GROUP,
  type Place,
} from '#shared/campaign/campaign.ts';
import { lastSent, messagesTo } from '#shared/campaign/display.ts';
import { whereIs } from '#shared/campaign/map/whereabouts.ts';
import { getInt } from '#shared/campaign/notation/hash.ts';
import { LOCATION, locationLabel } from '#shared/campaign/notation/location.ts';
import { recordsOf, removeRecord } from '#shared/campaign/references.ts';
import { SETTING } from '#shared/campaign/schema.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { add, requireRecord } from './edit.ts';
import { leaveEncounter } from './encounter.ts';
import { markOpened, nextSettingId, putCampaign, stateOf } from './store.ts';
import { noteCorrection } from './treasure.ts';

type Fields = Record<string, unknown>;

export function createCampaign(store: Store, name: string): string {
  const id = freeSlug(name, (candidate) => stateOf(store, candidate) !== undefined);
  const campaign = emptyCampaign(
    SETTING.safeParse({ id: nextSettingId(store), name }).data ??
      refuse('bad-record', 'A campaign needs a name.'),
  );
  add(campaign, 'groups', { name: 'The party' });
  putCampaign(store, id, campaign, 'user');
  markOpened(store, id);
  return id;
}

export function addRecord(campaign: Campaign, kind: Kind, fields: Fields): number {
  if (kind === 'pictures') refuse('bad-call', 'A picture is added from its file.');
  const { id } = add(campaign, kind, fields as NewRecord<Kind>);
  if (kind === 'entities') {
    // Booty names a device by its number, so each needs one of its own.
    const member = requireRecord(campaign, kind, id);
    member.number ||=
      campaign.entities.reduce(
        (most, other) => Math.max(most, other.kind === member.kind ? other.number : 0),
        0,
      ) + 1;
  }
  return id;
}

export function changeRecord(campaign: Campaign, kind: Kind | 'setting', id: number, fields: Fields): void {
  if (kind !== 'setting') requireRecord(campaign, kind, id);
  if (kind === 'pictures' && Object.keys(fields).some((field) => field !== 'name' && field !== 'category'))
    refuse('bad-call', 'Only a picture’s name and category can be changed.');
  if (kind === 'entities' && fields.initiative === null) leaveEncounter(campaign, id);
  if (kind === 'purses' && typeof fields.money === 'string') noteCorrection(campaign, id, fields.money);
  const record = recordsOf(campaign, kind).find((other) => kind === 'setting' || other.id === id);
  if (record) Object.assign(record, fields, { id: record.id });
  if (kind === 'places' && ['x', 'y', 'name'].some((field) => field in fields))
    relocate(campaign, id, requireRecord(campaign, kind, id));
}

export function removeRecords(campaign: Campaign, kind: Kind, ids: readonly number[]): void {
  for (const id of ids) {
    if (kind === 'groups' && id === PARTY_GROUP)
      refuse('party-group', 'The party’s group stays. You can rename it.');
    if (kind === 'entities') leaveEncounter(campaign, id);
    if (kind === 'places') relocate(campaign, id, null);
    // Its id may be given out again, and the players must not be shown what takes it.
    const shownAs = kind === 'handouts' ? 'handout' : kind === 'places' ? 'placeId' : null;
    if (shownAs && getInt(lastSent(campaign, 'stage'), shownAs) === id)
      for (const message of messagesTo(campaign, 'stage')) removeRecord(campaign, 'messages', message.id);
    removeRecord(campaign, kind, id);
  }
}

/** Those who are at a place go with it. When it is removed, they stay where it was. */
function relocate({ entities }: Campaign, placeId: number, place: Place | null): void {
  for (const member of entities) {
    const where = whereIs(member);
    if (where?.placeId !== placeId) continue;
    const building = place && locationLabel(place.name);
    member.location = LOCATION.write(
      place
        ? { ...where, longitude: place.x, latitude: place.y, building }
        : { ...where, placeId: null, inside: null },
    );
  }
}
