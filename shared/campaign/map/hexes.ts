// Hexes with a point at the top. Those of width 1 are the map's own, and each is ten of the next size across.
import type { Point, Window } from './image.ts';

const ROW = Math.sqrt(3) / 2;
/** From a hex's middle to a corner, at width 1. */
const RADIUS = 1 / Math.sqrt(3);
const SMALLEST_PIXELS = 14;

/** The width of the smallest hexes that can be told apart at a scale, in pixels to the unit. */
export function hexWidthAt(scale: number): number {
  return 10 ** Math.ceil(Math.log10(SMALLEST_PIXELS / scale));
}

/** The middle of the hex that a point lies in. */
export function hexCentre({ x, y }: Point, width: number): Point {
  const below = Math.floor(y / (width * ROW));
  const [a, b] = [below, below + 1].map((row) => {
    const shift = (row & 1) / 2;
    return { x: (Math.round(x / width - shift) + shift) * width, y: row * width * ROW };
  }) as [Point, Point];
  return rounded(Math.hypot(a.x - x, a.y - y) <= Math.hypot(b.x - x, b.y - y) ? a : b);
}

export function rounded({ x, y }: Point): Point {
  return { x: Number(x.toFixed(5)) + 0, y: Number(y.toFixed(5)) + 0 };
}

/** One line for each row, which runs over the tops of its hexes and down and up each side. */
export function hexLines({ minX, minY, maxX, maxY }: Window, width: number): Point[][] {
  const lines = [];
  const side = (RADIUS * width) / 2;
  for (let row = Math.floor(minY / (width * ROW)) - 1; (row - 1) * width * ROW <= maxY; row++) {
    const y = row * width * ROW;
    const line = [];
    for (let x = (Math.floor(minX / width) - 0.5 - (row & 1) / 2) * width; x <= maxX + width; x += width)
      line.push(
        { x, y: y + side },
        { x, y: y - side },
        { x, y: y + side },
        { x: x + width / 2, y: y + 2 * side },
      );
    lines.push(line);
  }
  return lines;
}
