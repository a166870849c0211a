// The campaign's entities, and their notation.
import { fold } from '../core/fold.ts';
import { byId, type Campaign, type Member, type NewRecord, PARTY_GROUP } from './campaign.ts';
import { locationAt, whereIs } from './map/whereabouts.ts';
import type { Entity, EntityKind } from './notation/entity.ts';
import { LOCATION, locationLabel } from './notation/location.ts';
import { valueOf } from './notation/notation.ts';

export const KIND_NAMES: Record<EntityKind, string> = {
  pc: 'Character',
  monster: 'Monster',
  device: 'Device',
  phenomenon: 'Phenomenon',
  vendor: 'Vendor',
};

export function partyOf({ entities }: Pick<Campaign, 'entities'>): Member[] {
  return entities.filter(({ kind, groupId }) => kind === 'pc' && groupId === PARTY_GROUP);
}

/** `Fen wolf 2` is of the sort `Fen wolf`. */
export function sortOf({ name }: Member): string {
  return name.replace(/ \d+$| ?\[\d+\]$/, '');
}

export function hasBody({ kind }: Member): boolean {
  return kind !== 'phenomenon' && kind !== 'vendor';
}

export function isDown(member: Member): boolean {
  return hasBody(member) && member.maxHp > 0 && member.hp <= 0;
}

/** Highest initiative first. On a tie, characters go before the rest. */
export function turnOrder({ entities }: Pick<Campaign, 'entities'>): Member[] {
  return entities
    .filter(({ initiative }) => initiative !== null)
    .sort(
      (a, b) =>
        (b.initiative ?? 0) - (a.initiative ?? 0) || Number(b.kind === 'pc') - Number(a.kind === 'pc'),
    );
}

export function entityOf(member: Member, campaign: Campaign): Entity {
  const { kind, name, number: id, size, hp, maxHp, groupId } = member;
  const common = { settingId: campaign.setting.id, name };
  if (kind === 'phenomenon')
    return { ...common, kind, location: valueOf(LOCATION, member.location ?? 'out:/0,0,0,0,') };
  if (kind === 'vendor') {
    const where = whereIs(member);
    return { ...common, kind, id, placeId: where?.placeId ?? 0, area: where?.inside?.area ?? '' };
  }
  const body = { ...common, id, size, hp, maxHp };
  if (kind === 'device') return { ...body, kind };
  const position = campaign.entities.filter(
    (other) => other.groupId === groupId && other.id <= member.id,
  ).length;
  if (kind === 'monster') return { ...body, kind, rank: { group: groupId ?? 0, position } };
  return { ...body, kind, id: id || member.id, rank: groupId === null ? null : { group: groupId, position } };
}

/** Only the fields that the notation has. A group or a place that the campaign lacks is left out. */
export function memberFrom(entity: Entity, campaign: Campaign): NewRecord<'entities'> {
  const { kind, name } = entity;
  if (entity.kind === 'phenomenon') return { kind, name, location: LOCATION.write(entity.location) };
  if (entity.kind === 'vendor') {
    const place = byId(campaign.places, entity.placeId);
    const room = entity.area ? { level: 0, area: locationLabel(entity.area) } : undefined;
    return { kind, name, number: entity.id, ...(place && { location: locationAt(place, room) }) };
  }
  const group = entity.kind === 'device' ? undefined : byId(campaign.groups, entity.rank?.group);
  const { id: number, size, hp, maxHp } = entity;
  return { kind, name, number, size, hp, maxHp, ...(group && { groupId: group.id }) };
}

export function findMember(entity: Entity, { entities }: Campaign): Member | undefined {
  return entities.find(({ kind, name }) => kind === entity.kind && fold(name) === fold(entity.name));
}
