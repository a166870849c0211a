// Finding a few entities among many. Each condition is spelt as its index in the migration is.
import { type Campaign, emptyCampaign, type Member, PARTY_GROUP } from '#shared/campaign/campaign.ts';
import { whereIs } from '#shared/campaign/map/whereabouts.ts';
import { turnOrder } from '#shared/campaign/members.ts';
import type { Draft } from './draft.ts';

const KIND_IS = "content ->> 'kind' = ?";
const NUMBER = "content ->> 'number'";

export function inEncounter(draft: Draft): Member[] {
  return turnOrder({
    entities: draft.entitiesBy('in_encounter', "(content ->> 'initiative' IS NOT NULL) = 1"),
  });
}

function party(draft: Draft): Member[] {
  return draft.entitiesBy('by_number', KIND_IS, 'pc').filter(({ groupId }) => groupId === PARTY_GROUP);
}

export function devicesNumbered(draft: Draft, number: number): Member[] {
  return draft.entitiesBy('by_number', `${KIND_IS} AND ${NUMBER} = ?`, 'device', number);
}

export function highestNumber({ store, campaignId }: Draft, kind: Member['kind']): number {
  const sql = `SELECT max(${NUMBER}) AS most FROM campaign_records INDEXED BY campaign_entities_by_number
    WHERE campaign_id = ? AND kind = 'entities' AND ${KIND_IS}`;
  return store.get<{ most: number | null }>(sql, campaignId, kind)?.most ?? 0;
}

/** The place's id is the fifth number of a location, unless that has an obsolete form. */
export function atPlace(draft: Draft, placeId: number): Member[] {
  const fifth = `CAST(('[' || replace(content -> 'location', ',', '","') || ']') ->> 4 AS INTEGER)`;
  return draft
    .entitiesBy('by_place', `${fifth} = ?`, placeId)
    .filter((member) => whereIs(member)?.placeId === placeId);
}

/** The party and the places that its characters are at: as much of the campaign as says who can travel. */
export function partyAndPlaces(draft: Draft): Campaign {
  const entities = party(draft);
  const places = entities.flatMap((member) => draft.find('places', whereIs(member)?.placeId ?? null) ?? []);
  return { ...emptyCampaign(draft.setting), entities, places };
}
