// Where everything on a layer lies. It does not depend on the view, so it is worked out once and not for every frame.
import type { Campaign, Member, Place, RecordOf } from '../campaign.ts';
import type { Point, Window } from './image.ts';
import type { MapLayer } from './view.ts';
import { whereIs } from './whereabouts.ts';

/** A place, or a point where someone stands. */
export interface Spot {
  at: Point;
  place?: Place;
  members: Member[];
  hasCharacter: boolean;
}

export interface RouteLine {
  route: RecordOf<'routes'>;
  from: Place;
  to: Place;
  bounds: Window;
}

interface LayerContents {
  spots: Spot[];
  lines: RouteLine[];
}

const remembered = new WeakMap<Member[], { sources: unknown[]; contents: LayerContents }>();

/** It is kept while the campaign has the same lists, so neither they nor the answer may be altered. */
export function contentsOf(campaign: Campaign, layer: MapLayer): LayerContents {
  const sources = [campaign.places, campaign.routes, layer.placeId, layer.level];
  const last = remembered.get(campaign.entities);
  if (last?.sources.every((source, index) => source === sources[index])) return last.contents;
  const places = new Map(layer.placeId === null ? campaign.places.map((place) => [place.id, place]) : []);
  const contents = { spots: spotsOn(layer, places, campaign), lines: linesBetween(places, campaign) };
  remembered.set(campaign.entities, { sources, contents });
  return contents;
}

export function boundsOf(points: readonly Point[]): Window {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { minX: Math.min(...xs), minY: Math.min(...ys), maxX: Math.max(...xs), maxY: Math.max(...ys) };
}

function spotsOn(
  { placeId, level }: MapLayer,
  places: Map<number | null, Place>,
  { entities }: Campaign,
): Spot[] {
  const spots = new Map<Place | string, Spot>();
  for (const place of places.values())
    spots.set(place, { at: place, place, members: [], hasCharacter: false });
  for (const member of entities) {
    const where = whereIs(member);
    if (!where) continue;
    const place = places.get(where.placeId);
    const isOnPlan = where.placeId === placeId && where.inside?.level === level;
    const at =
      placeId === null
        ? (place ?? { x: where.longitude, y: where.latitude })
        : isOnPlan && where.inside?.stance;
    if (!at) continue;
    const key = place ?? `${at.x},${at.y}`;
    const spot = spots.get(key) ?? { at, members: [], hasCharacter: false };
    spot.members.push(member);
    spot.hasCharacter ||= member.kind === 'pc';
    spots.set(key, spot);
  }
  return [...spots.values()];
}

function linesBetween(places: Map<number | null, Place>, { routes }: Campaign): RouteLine[] {
  return routes.flatMap((route) => {
    const [from, to] = [places.get(route.fromId), places.get(route.toId)];
    return from && to ? { route, from, to, bounds: boundsOf([from, to]) } : [];
  });
}
