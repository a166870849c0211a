import { byId, type Campaign, type Member, type Place } from '../campaign.ts';
import { type CurrentLocation, LOCATION, locationLabel, upgrade } from '../notation/location.ts';
import { valueOf } from '../notation/notation.ts';
import type { Point } from './image.ts';

/** The hex map, or one level of a place's floor plan. */
export interface Sheet {
  placeId: number | null;
  level: number;
}

export function whereIs({ location }: Member): CurrentLocation | null {
  return location === null ? null : upgrade(valueOf(LOCATION, location));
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

/** The location of a point on a sheet. Indoors, the area is the topmost labelled box around it. */
export function locationOn(campaign: Campaign, { placeId, level }: Sheet, spot: Point): string {
  const place = byId(campaign.places, placeId);
  if (!place) return `out:/${spot.x},${spot.y},0,0,`;
  const box = campaign.shapes.findLast((shape) => {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = shape.points;
    const isAround = (spot.x - x1) * (spot.x - x2) <= 0 && (spot.y - y1) * (spot.y - y2) <= 0;
    return (
      shape.kind === 'box' && shape.text && shape.placeId === placeId && shape.level === level && isAround
    );
  });
  return locationAt(place, { level, area: box?.text ?? '', spot });
}

export function describeLevel(level: number): string {
  return level === 0 ? 'ground floor' : `level ${level}`;
}

/** `Old Mill, level -1, Cellar`. */
export function describeWhere(member: Member, { places }: Campaign): string {
  const where = whereIs(member);
  if (!where) return '';
  const { inside, longitude, latitude } = where;
  const site =
    byId(places, where.placeId)?.name ?? (where.building || inside?.building || `${longitude}, ${latitude}`);
  return [site, inside && describeLevel(inside.level), inside?.area, inside?.subArea]
    .filter(Boolean)
    .join(', ');
}
