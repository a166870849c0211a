// What of a layer is drawn. Only what is in sight is, and a crowd is thinned, so that a large map stays readable and quick.
import type { Campaign, Member, Place, Shape } from '../campaign.ts';
import type { Point, Window } from './image.ts';
import { boundsOf, contentsOf, type RouteLine, type Spot } from './layer.ts';
import { type MapView, outlineOf, shapesOn, windowOf } from './view.ts';

export interface Sight {
  shapes: Shape[];
  routes: RouteLine[];
  /** Those that have room for their name. */
  places: Place[];
  /** The other places, and tokens that have no room. */
  dots: Point[];
  /** Those who stand in one spot. */
  tokens: { spot: Point; members: Member[] }[];
  isCrowded: boolean;
}

/** What is drawn however crowded it is. */
export interface Marks {
  placeId?: number;
  shapeId?: number;
  routeIds?: readonly number[];
  /** For a file, which is drawn once and can be enlarged. */
  inFull?: boolean;
}

/** A place's name and tokens reach this far from it. */
const MARGIN_PIXELS = 120;
const MOST_SPOTS = 60;
const MOST_SHAPES = 300;
const MOST_ROUTES = 1500;
const CELLS_ACROSS = 7;

export function sightOf(campaign: Campaign, view: MapView, marks: Marks): Sight {
  const window = windowOf({
    ...view,
    width: view.width + 2 * MARGIN_PIXELS,
    height: view.height + 2 * MARGIN_PIXELS,
  });
  const isIn = ({ x, y }: Point): boolean =>
    x >= window.minX && x <= window.maxX && y >= window.minY && y <= window.maxY;
  const { spots, lines } = contentsOf(campaign, view);
  const all = spots.filter(({ at }) => isIn(at));
  const isCrowded = !marks.inFull && all.length > MOST_SPOTS;
  const kept = new Set(isCrowded ? thinned(all, view, marks) : all);
  const routes = lines.filter(({ bounds }) => overlaps(bounds, window));
  const shapes = shapesOn(campaign, view).filter((shape) =>
    shape.kind === 'text'
      ? overlaps(boundsOfShape(shape), { ...window, minX: -Infinity })
      : overlaps(boundsOfShape(shape), window),
  );
  return {
    shapes: marks.inFull
      ? shapes
      : largest(shapes, MOST_SHAPES, (shape) =>
          shape.id === marks.shapeId || shape.id === 0 ? Infinity : sizeOf(boundsOfShape(shape)),
        ),
    routes: marks.inFull
      ? routes
      : largest(routes, MOST_ROUTES, ({ route, bounds }) =>
          marks.routeIds?.includes(route.id) ? Infinity : sizeOf(bounds),
        ),
    places: [...kept].flatMap(({ place }) => place ?? []),
    dots: onePerCell(
      all.filter((spot) => !kept.has(spot)),
      6 / view.scale,
    ).map(({ at }) => at),
    tokens: [...kept]
      .filter(({ members }) => members.length > 0)
      .map(({ at, place, members }) => ({
        spot: place ? { x: at.x, y: at.y + 26 / view.scale } : at,
        members,
      })),
    isCrowded,
  };
}

/** The picked place and the characters stay, and one spot in each cell of a grid that does not move with the view. */
function thinned(spots: readonly Spot[], { width, height, scale }: MapView, marks: Marks): Spot[] {
  const wanted = spots.filter(
    ({ place, hasCharacter }) => hasCharacter || (place && place.id === marks.placeId),
  );
  const cell = 2 ** Math.ceil(Math.log2(Math.max(width, height) / CELLS_ACROSS / scale) - 0.5);
  return [...wanted.slice(0, MOST_SPOTS), ...onePerCell([...wanted, ...spots], cell)];
}

function onePerCell(spots: readonly Spot[], cell: number): Spot[] {
  const taken = new Set<string>();
  return spots.filter(
    ({ at }) => taken.size < taken.add(`${Math.floor(at.x / cell)},${Math.floor(at.y / cell)}`).size,
  );
}

/** In their own order. */
function largest<Item>(items: Item[], most: number, measure: (item: Item) => number): Item[] {
  if (items.length <= most) return items;
  const bySize = items.map((item) => ({ item, size: measure(item) })).sort((a, b) => b.size - a.size || 0);
  const kept = new Set(bySize.slice(0, most).map(({ item }) => item));
  return items.filter((item) => kept.has(item));
}

const shapeBounds = new WeakMap<readonly number[], Window>();

function boundsOfShape(shape: Shape): Window {
  const bounds = shapeBounds.get(shape.points) ?? boundsOf(outlineOf(shape));
  shapeBounds.set(shape.points, bounds);
  return bounds;
}

function overlaps(a: Window, b: Window): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
}

function sizeOf({ minX, minY, maxX, maxY }: Window): number {
  return maxX - minX + maxY - minY;
}
