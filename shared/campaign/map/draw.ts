// The map, drawn alike for the desk, the players' display, handouts and exports.
import type { XmlElement } from '../../core/xml/tree.ts';
import { byId, type Campaign, type Member, type Place } from '../campaign.ts';
import { rulesOf } from '../rules.ts';
import { hexLines } from './hexes.ts';
import { Image, type Point } from './image.ts';
import { drawShape, PAPER } from './shapes.ts';
import { type Marks, type Sight, sightOf } from './sight.ts';
import { formatMiles } from './travel.ts';
import { cellOf, type MapView, windowOf } from './view.ts';
import { describeLevel } from './whereabouts.ts';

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
const MOST_TOKENS_IN_A_CROWD = 2;

export function drawMap(campaign: Campaign, view: MapView, marks: Marks = {}): XmlElement {
  const { scale, placeId, level } = view;
  const window = windowOf(view);
  const image = new Image();
  const sight = sightOf(campaign, view, marks);
  image.setWindow(window, scale);
  image.drawBox(
    { x: window.minX, y: window.minY },
    { x: window.maxX, y: window.maxY },
    { colour: PAPER, fill: true },
  );

  for (const isPicture of [true, false]) {
    if (!isPicture) drawGrid(image, view);
    for (const shape of sight.shapes.filter(({ kind }) => (kind === 'picture') === isPicture))
      drawShape(image, shape, campaign, scale, shape.id === marks.shapeId);
  }
  drawRoutes(image, sight, marks);
  image.drawLines(
    sight.dots.map((dot) => [dot, dot]),
    { colour: COLOURS.ink, width: 4, opacity: 0.6 },
  );
  for (const place of sight.places) drawPlace(image, place, scale, place.id === marks.placeId);
  drawTokens(image, sight, scale);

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
    if (view.placeId === null) image.drawLines(hexLines(window, cell), pen);
    else {
      for (let x = Math.ceil(minX / cell) * cell; x < maxX; x += cell)
        image.drawLine({ x, y: minY }, { x, y: maxY }, pen);
      for (let y = Math.ceil(minY / cell) * cell; y < maxY; y += cell)
        image.drawLine({ x: minX, y }, { x: maxX, y }, pen);
    }
  }
}

function drawRoutes(image: Image, { routes, isCrowded }: Sight, marks: Marks): void {
  const linesOf = (some: Sight['routes']): Point[][] => some.map(({ from, to }) => [from, to]);
  const marked = routes.filter(({ route }) => marks.routeIds?.includes(route.id));
  image.drawLines(linesOf(marked), { colour: COLOURS.mark, width: 11, opacity: 0.35 });
  for (const alike of Map.groupBy(routes, ({ route }) => `${route.mode} ${route.secret}`).values()) {
    const { mode, secret } = alike[0]?.route ?? {};
    image.drawLines(linesOf(alike), {
      colour: mode === 'swim' ? COLOURS.water : COLOURS.road,
      width: isCrowded ? 1 : secret ? 1.5 : 3,
      dashed: secret === true || mode !== 'onland',
    });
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
function drawTokens(image: Image, { tokens, isCrowded }: Sight, scale: number): void {
  for (const { spot, members: row } of tokens) {
    const most = isCrowded && !row.some(({ kind }) => kind === 'pc') ? MOST_TOKENS_IN_A_CROWD : MOST_TOKENS;
    const shown = row.slice(0, most);
    for (const [index, member] of shown.entries()) {
      const isRest = index === most - 1 && row.length > most;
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

/** `Mira Vale` gives `Mi`, and `Wolf 2` gives `W2`. */
function initialsOf({ name }: Member): string {
  const [first = '', second = ''] = name.replace(/^(the|an?) /i, '').match(/[\p{L}\p{N}]/gu) ?? [];
  return first.toUpperCase() + (/(\d{1,2})\]?$/.exec(name)?.[1] ?? second);
}
