// The rooms of a floor plan.
import { fold } from '../../core/fold.ts';
import type { Shape } from '../campaign.ts';
import { locationLabel, type Room } from '../notation/location.ts';
import type { Point } from './image.ts';
import { pointsOf } from './view.ts';

/** A box with a label is an area. Empty for any other shape. */
export function areaOf({ kind, text }: Shape): string {
  return kind === 'box' ? locationLabel(text) : '';
}

export function isInArea(room: Room, area: string): boolean {
  return area !== '' && fold(room.area) === fold(area);
}

/** Only a box, a circle or a polygon encloses anything. */
export function encloses(shape: Shape, { x, y }: Point): boolean {
  const points = pointsOf(shape);
  const [a, b] = points;
  if (!a || !b) return false;
  if (shape.kind === 'box') return (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
  if (shape.kind === 'circle') return Math.hypot(x - a.x, y - a.y) <= Math.hypot(b.x - a.x, b.y - a.y);
  if (shape.kind !== 'polygon') return false;
  const sidesToTheRight = points.filter((from, index) => {
    const to = points[index + 1] ?? a;
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return sidesToTheRight.length % 2 === 1;
}
