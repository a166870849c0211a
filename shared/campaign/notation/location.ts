import type { Notation } from './notation.ts';
import type { Scanner } from './scanner.ts';

export interface Room {
  mapId: number;
  building: string;
  /** Negative below ground. */
  level: number;
  area: string;
  /** Null where it is left out, as for the other optional parts. */
  subArea: string | null;
  /** Where on the floor plan, and facing which way. */
  stance: { phi: number; elevation: number; x: number; y: number; z: number } | null;
}

interface Position {
  /** In hexes, east of the prime meridian and north of the equator. */
  longitude: number;
  latitude: number;
  building: string | null;
  /** Null out of doors. */
  inside: Room | null;
}

export interface CurrentLocation extends Position {
  altitude: number;
  /** In radians, from east. */
  direction: number;
  placeId: number | null;
}

interface ObsoleteLocation extends Position {
  offset: [x: number, y: number, z: number] | null;
}

export type Location = CurrentLocation | ObsoleteLocation;

/** The old forms: two or five numbers out of doors, and indoors a room without semicolons. */
const OLD_OUTSIDE = /[^,]*,[^,]*(,[^,]*,[^,]*,\s*[^,\s][^,]*)?$/y;
const OLD_INSIDE = /[^/]*\/\s*\d+\s*,/y;

export const LOCATION: Notation<Location> = {
  name: 'a location',
  example: 'out:/4,5,0,1.57,103,Old Mill',
  scan: (scanner) => {
    const isInside = scanner.oneOf(['out:/', 'in:/']) === 'in:/';
    const isOld = scanner.sees(isInside ? OLD_INSIDE : OLD_OUTSIDE);
    const longitude = scanner.decimal('the longitude');
    const latitude = scanner.decimalAfter(',', 'the latitude');
    const middle = isOld
      ? { offset: isInside || !scanner.isDone() ? scanOffset(scanner) : null }
      : scanSite(scanner);
    const building = scanner.take(',') ? scanner.until(/[;/]/g) : null;
    return { longitude, latitude, ...middle, building, inside: isInside ? scanRoom(scanner, isOld) : null };
  },
  write: (location) => {
    const { longitude, latitude, building, inside } = location;
    const middle = isObsolete(location)
      ? (location.offset ?? [])
      : [location.altitude, location.direction, location.placeId ?? ''];
    // Five numbers alone would read as the old form.
    const last = building ?? (!isObsolete(location) && location.placeId !== null && !inside ? '' : null);
    const site = [longitude, latitude, ...middle, ...(last === null ? [] : [last])].join(',');
    return inside ? `in:/${site}/${writeRoom(inside, isObsolete(location))}` : `out:/${site}`;
  },
};

export function isObsolete(location: Location): location is ObsoleteLocation {
  return 'offset' in location;
}

/** The old offsets count sub-hexes, of which ten make a hex, and the old building is the map's. */
export function upgrade(location: Location): CurrentLocation {
  if (!isObsolete(location)) return location;
  const [x, y, altitude] = location.offset ?? [0, 0, 0];
  return {
    longitude: (location.longitude * 10 + x) / 10,
    latitude: (location.latitude * 10 + y) / 10,
    altitude,
    direction: 0,
    placeId: null,
    building: null,
    inside: location.inside && { ...location.inside, building: location.building ?? '' },
  };
}

/** A name as it can stand in a location. */
export function locationLabel(name: string): string {
  return name.replace(/\s*[;/\n]\s*/g, ' ').trim();
}

function scanOffset(scanner: Scanner): [number, number, number] {
  const along = (axis: string): number => scanner.decimalAfter(',', `the ${axis} offset`);
  return [along('x'), along('y'), along('z')];
}

function scanSite(scanner: Scanner): Pick<CurrentLocation, 'altitude' | 'direction' | 'placeId'> {
  const altitude = scanner.decimalAfter(',', 'the altitude');
  const direction = scanner.decimalAfter(',', 'the direction');
  scanner.expect(',', 'the place’s number, if any');
  return { altitude, direction, placeId: scanner.optionalInteger('the place’s number') };
}

function scanRoom(scanner: Scanner, isOld: boolean): Room {
  const separator = isOld ? ',' : ';';
  const mapId = scanner.integerAfter('/', 'the map’s number');
  if (!isOld) scanner.expect(';', 'the building');
  const building = isOld ? '' : scanner.until(/[;/]/g);
  const level = scanner.integerAfter(separator, 'the level', -9999, 9999);
  scanner.expect(separator, 'the area');
  const area = scanner.until(isOld ? /[,;/]/g : /[;/]/g);
  const subArea = scanner.take(separator) ? scanner.until(/[;/]/g) : null;
  const stance = scanner.take('/')
    ? {
        phi: scanner.decimal('the direction faced'),
        elevation: scanner.decimalAfter(',', 'the elevation'),
        x: scanner.decimalAfter(',', 'x on the map'),
        y: scanner.decimalAfter(',', 'y on the map'),
        z: scanner.decimalAfter(',', 'z on the map'),
      }
    : null;
  return { mapId, building, level, area, subArea, stance };
}

function writeRoom({ mapId, building, level, area, subArea, stance }: Room, isOld: boolean): string {
  const parts = [mapId, ...(isOld ? [] : [building]), level, area, ...(subArea === null ? [] : [subArea])];
  const spot = stance ? `/${stance.phi},${stance.elevation},${stance.x},${stance.y},${stance.z}` : '';
  return parts.join(isOld ? ',' : ';') + spot;
}
