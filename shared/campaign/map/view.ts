import type { Campaign, Shape } from '../campaign.ts';
import { hexWidthAt } from './hexes.ts';
import type { Point, Window } from './image.ts';

/** The hex map, or one level of a place's floor plan. */
export interface MapLayer {
  placeId: number | null;
  level: number;
}

/** What of a layer is in sight: its middle, the pixels to a unit, and its size in pixels. */
export interface MapView extends MapLayer, Point {
  scale: number;
  width: number;
  height: number;
}

const SCALES = { least: 0.02, most: 200_000 };
const MARGIN_PIXELS = 56;

export function clampScale(scale: number): number {
  return Math.min(SCALES.most, Math.max(SCALES.least, scale));
}

export function windowOf({ x, y, scale, width, height }: MapView): Window {
  const [across, up] = [width / scale / 2, height / scale / 2];
  return { minX: x - across, minY: y - up, maxX: x + across, maxY: y + up };
}

/** The width of the grid's smallest hexes or squares. */
export function cellOf({ scale }: MapView): number {
  return hexWidthAt(scale);
}

export function pointsOf({ points }: Pick<Shape, 'points'>): Point[] {
  return Array.from({ length: points.length / 2 }, (_, index) => ({
    x: points[2 * index] ?? 0,
    y: points[2 * index + 1] ?? 0,
  }));
}

export function shapesOn({ shapes }: Campaign, { placeId, level }: MapLayer): Shape[] {
  return shapes.filter((shape) => shape.placeId === placeId && (placeId === null || shape.level === level));
}

/** A view with all of a layer in it. */
export function wholeView(
  campaign: Campaign,
  { placeId, level }: MapLayer,
  width: number,
  height: number,
): MapView {
  const points = [
    ...(placeId === null ? campaign.places : []),
    ...shapesOn(campaign, { placeId, level }).flatMap(outlineOf),
  ];
  const [across, up] = (['x', 'y'] as const).map((axis) => {
    const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    return points.length > 0 ? { middle: (low + high) / 2, length: high - low } : { middle: 0, length: 0 };
  });
  const fit = (pixels: number, length = 0): number =>
    length ? Math.max(pixels - 2 * MARGIN_PIXELS, 1) / length : Infinity;
  const scale = Math.min(fit(width, across?.length), fit(height, up?.length));
  return {
    placeId,
    level,
    x: across?.middle ?? 0,
    y: up?.middle ?? 0,
    scale: clampScale(scale === Infinity ? 48 : scale),
    width,
    height,
  };
}

export function outlineOf(shape: Shape): Point[] {
  const points = pointsOf(shape);
  const [centre, edge] = points;
  if ((shape.kind !== 'circle' && shape.kind !== 'arc') || !centre || !edge) return points;
  const radius = Math.hypot(edge.x - centre.x, edge.y - centre.y);
  return [-radius, radius].map((offset) => ({ x: centre.x + offset, y: centre.y + offset }));
}
