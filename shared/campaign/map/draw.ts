// The map, drawn alike for the desk, the players' display, handouts and exports.
import type { XmlElement } from '../../core/xml/tree.ts';
import { byId, type Campaign, type Member, type Place } from '../campaign.ts';
import { rulesOf } from '../rules.ts';
import { hexLines } from './hexes.ts';
import { Image, type Point } from './image.ts';
import { drawShape, PAPER } from './shapes.ts';
import { formatMiles } from './travel.ts';
import { cellOf, type MapView, shapesOn, windowOf } from './view.ts';
import { describeLevel, whereIs } from './whereabouts.ts';

/** What the desk points at. */
export interface Marks {
  placeId?: number;
  shapeId?: number;
  routeIds?: readonly number[];
}

const COLOURS = {
  ink: '#2a2319',
  grid: '#b9a67c',
  road: '#7a5a2e',
  water: '#2f6690',
  mark: '#9d3b1a',
  friend: '#1d5c42',
  other: '#5b4a86',
};
const MOST_TOKENS = 6;

/** The campaign without what is secret, or hangs on something that is. */
export function forPlayers(campaign: Campaign): Campaign {
  const hidden = new Set(campaign.places.filter(({ secret }) => secret).map(({ id }) => id));
  return {
    ...campaign,
    places: campaign.places.filter(({ secret }) => !secret),
    routes: campaign.routes.filter(
      ({ secret, fromId, toId }) => !secret && !hidden.has(fromId) && !hidden.has(toId),
    ),
    shapes: campaign.shapes.filter(({ secret }) => !secret),
    entities: campaign.entities
      .filter(({ secret }) => !secret)
      .map((member) =>
        member.kind !== 'pc' && hidden.has(whereIs(member)?.placeId ?? -1)
          ? { ...member, location: null }
          : member,
      ),
  };
}

export function drawMap(campaign: Campaign, view: MapView, marks: Marks = {}): XmlElement {
  const { scale, placeId, level } = view;
  const window = windowOf(view);
  const image = new Image();
  const shapes = shapesOn(campaign, view);
  image.setWindow(window, scale);
  image.drawBox(
    { x: window.minX, y: window.minY },
    { x: window.maxX, y: window.maxY },
    { colour: PAPER, fill: true },
  );

  for (const isPicture of [true, false]) {
    if (!isPicture) drawGrid(image, view);
    for (const shape of shapes.filter(({ kind }) => (kind === 'picture') === isPicture))
      drawShape(image, shape, campaign, scale, shape.id === marks.shapeId);
  }
  if (placeId === null) {
    drawRoutes(image, campaign, marks);
    for (const place of campaign.places) drawPlace(image, place, scale, place.id === marks.placeId);
  }
  drawTokens(image, campaign, view);

  const caption =
    placeId === null
      ? `A small hex is ${formatMiles(cellOf(view) * rulesOf(campaign).milesPerHex)}`
      : `${byId(campaign.places, placeId)?.name ?? 'Indoors'}, ${describeLevel(level)}`;
  image.drawText({ x: window.minX + 12 / scale, y: window.minY + 12 / scale }, caption, {
    colour: COLOURS.ink,
    size: 13,
    halo: PAPER,
  });
  return image.toSvg('Map');
}

/** The smallest cells that can be told apart, and in a stronger line those of ten times the width. */
function drawGrid(image: Image, view: MapView): void {
  const window = windowOf(view);
  const { minX, minY, maxX, maxY } = window;
  for (const [times, width, opacity] of [
    [1, 1, 0.45],
    [10, 2, 0.8],
  ] as const) {
    const [cell, pen] = [cellOf(view) * times, { colour: COLOURS.grid, width, opacity }];
    if (view.placeId === null) for (const line of hexLines(window, cell)) image.drawPolyline(line, pen);
    else {
      for (let x = Math.ceil(minX / cell) * cell; x < maxX; x += cell)
        image.drawLine({ x, y: minY }, { x, y: maxY }, pen);
      for (let y = Math.ceil(minY / cell) * cell; y < maxY; y += cell)
        image.drawLine({ x: minX, y }, { x: maxX, y }, pen);
    }
  }
}

function drawRoutes(image: Image, { places, routes }: Campaign, marks: Marks): void {
  const ends = new Map(places.map((place) => [place.id, place]));
  for (const { id, fromId, toId, mode, secret } of routes) {
    const [from, to] = [ends.get(fromId), ends.get(toId)];
    if (!from || !to) continue;
    if (marks.routeIds?.includes(id))
      image.drawLine(from, to, { colour: COLOURS.mark, width: 11, opacity: 0.35 });
    const colour = mode === 'swim' ? COLOURS.water : COLOURS.road;
    image.drawLine(from, to, { colour, width: secret ? 1.5 : 3, dashed: secret || mode !== 'onland' });
  }
}

/** A place that the party has been to is a full dot, and any other a ring. */
function drawPlace(image: Image, place: Place, scale: number, isPicked: boolean): void {
  const { id, name, x, y, visited, secret } = place;
  if (isPicked) image.drawCircle(place, 14 / scale, { colour: COLOURS.mark, width: 3 });
  image.drawCircle(place, 7 / scale, {
    colour: COLOURS.ink,
    fill: true,
    id: `place-${id}`,
    link: `#place-${id}`,
    title: name,
  });
  if (!visited) image.drawCircle(place, 4 / scale, { colour: PAPER, fill: true });
  image.drawText({ x, y: y - 27 / scale }, secret ? `${name} (secret)` : name, {
    colour: COLOURS.ink,
    centred: true,
    halo: PAPER,
  });
}

/** Those who are in one spot stand in a row, which out of doors is above their place. */
function drawTokens(image: Image, campaign: Campaign, view: MapView): void {
  const { scale } = view;
  const present = campaign.entities.flatMap((member) => {
    const spot = spotOf(member, campaign, view);
    return spot ? [{ member, spot }] : [];
  });
  for (const row of Map.groupBy(present, ({ spot }) => `${spot.x},${spot.y}`).values()) {
    const shown = row.slice(0, MOST_TOKENS);
    for (const [index, { member, spot }] of shown.entries()) {
      const isRest = index === MOST_TOKENS - 1 && row.length > MOST_TOKENS;
      const centre = { x: spot.x + ((index - (shown.length - 1) / 2) * 24) / scale, y: spot.y };
      const colour = isRest
        ? COLOURS.ink
        : member.kind === 'pc'
          ? COLOURS.friend
          : member.kind === 'monster'
            ? COLOURS.mark
            : COLOURS.other;
      if (member.kind === 'pc' || isRest) image.drawCircle(centre, 10.5 / scale, { colour, fill: true });
      else
        image.drawBox(
          ...([-9.5, 9.5].map((by) => ({ x: centre.x + by / scale, y: centre.y + by / scale })) as [
            Point,
            Point,
          ]),
          { colour, fill: true },
        );
      const label = isRest ? `+${row.length - index}` : initialsOf(member);
      image.drawText({ x: centre.x, y: centre.y - 4 / scale }, label, {
        colour: 'white',
        size: 11,
        centred: true,
      });
    }
  }
}

function spotOf(member: Member, { places }: Campaign, { placeId, level, scale }: MapView): Point | null {
  const where = whereIs(member);
  if (!where) return null;
  if (placeId !== null)
    return where.placeId === placeId && where.inside?.level === level ? where.inside.stance : null;
  const place = byId(places, where.placeId);
  return place ? { x: place.x, y: place.y + 26 / scale } : { x: where.longitude, y: where.latitude };
}

/** `Mira Vale` gives `Mi`, and `Wolf 2` gives `W2`. */
function initialsOf({ name }: Member): string {
  const [first = '', second = ''] = name.replace(/^(the|an?) /i, '').match(/[\p{L}\p{N}]/gu) ?? [];
  return first.toUpperCase() + (/(\d{1,2})\]?$/.exec(name)?.[1] ?? second);
}
