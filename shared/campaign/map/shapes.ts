// A drawn shape as calls on an image. A circle is its middle and a point on it; an arc has a third, where it ends.
import { byId, type Campaign, type Shape } from '../campaign.ts';
import type { Image, Pen, Point } from './image.ts';
import { pointsOf } from './view.ts';

export const PAPER = '#f3e9d0';

export function drawShape(
  image: Image,
  shape: Shape,
  { pictures }: Campaign,
  scale: number,
  isPicked = false,
): void {
  const { kind, colour, fill, link, text, secret } = shape;
  const points = pointsOf(shape);
  const [first = { x: 0, y: 0 }, second = first, third = second] = points;
  const radius = Math.hypot(second.x - first.x, second.y - first.y);
  const angleTo = ({ x, y }: Point): number => Math.atan2(y - first.y, x - first.x);
  const isLine = kind === 'line' || kind === 'polyline';
  const pen: Pen = {
    id: `shape-${shape.id}`,
    colour,
    fill,
    link,
    title: text || undefined,
    dashed: secret,
    width: (isLine ? 3 : 2) + (isPicked ? 3 : 0),
    ...(fill && !isLine && { opacity: 0.28 }),
  };
  const picture = byId(pictures, shape.pictureId);

  if (kind === 'box') image.drawBox(first, second, pen);
  else if (kind === 'line') image.drawLine(first, second, pen);
  else if (kind === 'circle') image.drawCircle(first, radius, pen);
  else if (kind === 'arc') image.drawArc(first, angleTo(second), angleTo(third), radius, pen);
  else if (kind === 'polygon') image.drawPolygon(points, pen);
  else if (kind === 'polyline') image.drawPolyline(points, pen);
  else if (kind === 'text')
    image.drawText(first, text || 'Text', { ...pen, size: isPicked ? 17 : 15, halo: PAPER });
  else if (picture) {
    image.drawPicture(first, second, picture.digest, pen);
    if (isPicked) image.drawBox(first, second, { colour, dashed: true });
  }

  if (kind === 'box' && text && Math.abs(second.x - first.x) * scale > 40) {
    const corner = {
      x: Math.min(first.x, second.x) + 7 / scale,
      y: Math.max(first.y, second.y) - 18 / scale,
    };
    image.drawText(corner, text, { colour: '#2a2319', size: 13, halo: PAPER });
  }
}
