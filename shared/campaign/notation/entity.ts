import { type Location, LOCATION } from './location.ts';
import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

export const SIZES = ['S', 'M', 'L'] as const;
export const ENTITY_KINDS = ['pc', 'monster', 'device', 'phenomenon', 'vendor'] as const;
export type EntityKind = (typeof ENTITY_KINDS)[number];

interface Body {
  size: (typeof SIZES)[number];
  hp: number;
  maxHp: number;
}

interface Rank {
  group: number;
  position: number;
}

export type Entity = { settingId: number; name: string } & (
  | ({ kind: 'pc'; id: number; rank: Rank | null } & Body)
  | ({ kind: 'monster'; id: number; rank: Rank } & Body)
  | ({ kind: 'device'; id: number } & Body)
  | { kind: 'phenomenon'; location: Location }
  | { kind: 'vendor'; id: number; placeId: number; area: string }
);

export const MOST_HP = 999_999;

export const ENTITY: Notation<Entity> = {
  name: 'an entity',
  example: 'm:/1/7/2/1/M/12,12/Marsh wolf',
  scan: scanEntity,
  write: (entity) => writeParts(entity).join('/'),
};

function scanEntity(scanner: Scanner): Entity {
  const prefix = scanner.oneOf(['pc:', 'm:', 'd:', 'p:', 'v:']);
  const settingId = scanner.integerAfter('/', 'the setting’s number');
  if (prefix === 'p:') {
    const name = scanName(scanner, /\/\s*(in|out):\//g);
    scanner.expect('/', 'a location');
    return { kind: 'phenomenon', settingId, name, location: LOCATION.scan(scanner) };
  }
  const id = scanner.integerAfter('/', 'its number');
  if (prefix === 'v:') {
    const placeId = scanner.integerAfter('/', 'the place’s number');
    scanner.expect('/', 'the area');
    return { kind: 'vendor', settingId, id, placeId, area: scanner.until(/\//g), name: scanName(scanner) };
  }
  if (prefix === 'd:') return { kind: 'device', settingId, id, ...scanBody(scanner) };
  if (prefix === 'm:')
    return { kind: 'monster', settingId, id, rank: scanRank(scanner, '/', 0), ...scanBody(scanner) };
  // A character without a number of its own is known by its group and position.
  const rank = id === 0 || scanner.sees(/,/y) ? scanRank(scanner, ',', id === 0 ? 1 : 0) : null;
  return { kind: 'pc', settingId, id, rank, ...scanBody(scanner) };
}

function scanRank(scanner: Scanner, separator: string, least: number): Rank {
  const group = scanner.integerAfter(separator, 'the group', least);
  return { group, position: scanner.integerAfter(separator, 'the position in the group', least) };
}

function scanBody(scanner: Scanner): Body & { name: string } {
  scanner.expect('/', 'the size');
  return {
    size: SIZES.find((size) => scanner.take(size.toLowerCase())) ?? scanner.fail('the size: S, M or L'),
    hp: scanner.integerAfter('/', 'the hit points', -MOST_HP, MOST_HP),
    maxHp: scanner.integerAfter(',', 'the most hit points', 0, MOST_HP),
    name: scanName(scanner),
  };
}

function scanName(scanner: Scanner, stop?: RegExp): string {
  scanner.expect('/', 'the name');
  return scanner.until(stop) || scanner.fail('the name');
}

function writeParts(entity: Entity): (string | number)[] {
  const { settingId, name } = entity;
  if (entity.kind === 'phenomenon') return ['p:', settingId, name, LOCATION.write(entity.location)];
  if (entity.kind === 'vendor') return ['v:', settingId, entity.id, entity.placeId, entity.area, name];
  const body = [entity.size, `${entity.hp},${entity.maxHp}`, name];
  if (entity.kind === 'device') return ['d:', settingId, entity.id, ...body];
  const ids = entity.rank ? [entity.id, entity.rank.group, entity.rank.position] : [entity.id];
  return entity.kind === 'pc'
    ? ['pc:', settingId, ids.join(','), ...body]
    : ['m:', settingId, ...ids, ...body];
}
