import { byId, type Campaign, type Member, type Place } from '../campaign.ts';
import { type CurrentLocation, LOCATION, locationLabel, upgrade } from '../notation/location.ts';
import { valueOf } from '../notation/notation.ts';
import { areaOf, encloses } from './areas.ts';
import type { Point } from './image.ts';
import type { MapLayer } from './view.ts';

const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, CurrentLocation>();

/** Every drawing of the map asks this of everyone, so the answers are kept. They must not be altered. */
export function whereIs({ location }: Member): CurrentLocation | null {
  if (location === null) return null;
  let where = remembered.get(location);
  if (!where) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(location, (where = upgrade(valueOf(LOCATION, location))));
  }
  return where;
}

/** At a place, or inside it. A place's floor plan has the place's number. */
export function locationAt(
  { id, name, x, y }: Place,
  room?: { level: number; area: string; spot?: Point },
): string {
  const building = locationLabel(name);
  const stance = room?.spot ? { phi: 0, elevation: 0, ...room.spot, z: 0 } : null;
  const inside = room
    ? { mapId: id, building, level: room.level, area: locationLabel(room.area), subArea: null, stance }
    : null;
  return LOCATION.write({
    longitude: x,
    latitude: y,
    altitude: 0,
    direction: 0,
    placeId: id,
    building,
    inside,
  });
}

/** The location of a point on a layer. Indoors, the area is the topmost labelled box around it. */
export function locationOn(campaign: Campaign, { placeId, level }: MapLayer, spot: Point): string {
  const place = byId(campaign.places, placeId);
  if (!place) return `out:/${spot.x},${spot.y},0,0,`;
  const box = campaign.shapes.findLast(
    (shape) => shape.placeId === placeId && shape.level === level && areaOf(shape) && encloses(shape, spot),
  );
  return locationAt(place, { level, area: box?.text ?? '', spot });
}

export function describeLevel(level: number): string {
  return level === 0 ? 'ground floor' : `level ${level}`;
}

/** `Old Mill, level -1, Cellar`. */
export function describeWhere(member: Member, { places }: Pick<Campaign, 'places'>): string {
  const where = whereIs(member);
  if (!where) return '';
  const { inside, longitude, latitude } = where;
  const site =
    byId(places, where.placeId)?.name ?? (where.building || inside?.building || `${longitude}, ${latitude}`);
  return [site, inside && describeLevel(inside.level), inside?.area, inside?.subArea]
    .filter(Boolean)
    .join(', ');
}
