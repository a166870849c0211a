import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawMap } from '#shared/campaign/map/draw.ts';
import { cheapestPath, connect } from '#shared/campaign/map/graph.ts';
import { hexCentre, hexWidthAt } from '#shared/campaign/map/hexes.ts';
import { Image } from '#shared/campaign/map/image.ts';
import { planJourney, travellersOf } from '#shared/campaign/map/travel.ts';
import { wholeView } from '#shared/campaign/map/view.ts';
import { locationOn } from '#shared/campaign/map/whereabouts.ts';
import { forPlayers } from '#shared/campaign/players/projection.ts';
import { sum } from '#shared/core/numbers.ts';
import { writeXml } from '#shared/core/xml/write.ts';
import { sampleCampaign } from './sample.ts';

const at = (x, y) => ({ x, y });

test('the specification’s image of 4 by 5 units of 10 pixels is 40 by 50', () => {
  const image = new Image();
  image.setSize(4, 5, 10);
  expect(image.toSvg('').attributes).toMatchObject({ width: '40', height: '50' });
});

test('every drawing call counts from the lower left, is black unless told, and can be a link', () => {
  const draw = (setCanvas, pen) => {
    const image = new Image();
    image.drawBox(at(1, 1), at(-1, 0), pen);
    image.drawLine(at(0, 0), at(1, 2), pen);
    image.drawCircle(at(0, 0), 0.5, pen);
    image.drawText(at(0, 1), 'A & B', pen);
    image.drawArc(at(0, 0), 0, Math.PI, 1, pen);
    image.drawPolygon([at(0, 0), at(1, 0), at(0, 1)], pen);
    image.drawPolyline([at(0, 0), at(1, 0)], pen);
    image.drawPicture(at(0, 0), at(2, 1), 'abc', pen);
    setCanvas(image);
    return image.toSvg('').children;
  };
  const byWindow = (image) => image.setWindow({ minX: -1, minY: -2, maxX: 3, maxY: 3 }, 10);
  const plain = draw(byWindow);
  expect(plain.map(({ name, attributes }) => [name, attributes])).toMatchObject([
    ['rect', { x: '0', y: '20', width: '20', height: '10', stroke: 'black', fill: 'none' }],
    ['polyline', { points: '10,30 20,10' }],
    ['circle', { cx: '10', cy: '30', r: '5' }],
    ['text', { x: '10', y: '20', fill: 'black' }],
    ['path', { d: 'M20,30 A10,10 0 0 0 10,20 A10,10 0 0 0 0,30' }],
    ['polygon', { points: '10,30 20,30 10,20' }],
    ['polyline', { points: '10,30 20,30' }],
    ['image', { x: '10', y: '20', width: '20', href: 'picture:abc' }],
  ]);
  expect(draw((image) => [image.setSize(4, 5, 10), image.setOrigin(1, 2)])).toEqual(plain);
  expect(
    draw(byWindow, { link: 'https://example.org' }).map(({ attributes, children }) => [
      attributes.href,
      children[0],
    ]),
  ).toEqual(plain.map((shape) => ['https://example.org', shape]));
  expect(draw(byWindow, { link: 'javascript:void(0)' })).toEqual(plain);
  expect(draw(byWindow, { colour: 'red', fill: true }).map(({ attributes }) => attributes.fill)).toEqual([
    'red',
    'none',
    'red',
    'red',
    'red',
    'red',
    'none',
    undefined,
  ]);
});

test('a point lies in the hex with the nearest middle, at every size', () => {
  const number = fc.double({ min: -30, max: 30, noNaN: true });
  const property = fc.property(number, number, fc.constantFrom(0.1, 1, 10), (x, y, width) => {
    const centre = hexCentre(at(x, y), width);
    const distance = (turn, by) =>
      Math.hypot(centre.x + by * Math.cos(turn) - x, centre.y + by * Math.sin(turn) - y);
    for (let side = 0; side < 6; side++)
      expect(distance(0, 0)).toBeLessThanOrEqual(distance((side * Math.PI) / 3, width) + 1e-4);
  });
  fc.assert(property);
  expect([4.8, 48, 480].map(hexWidthAt)).toEqual([10, 1, 0.1]);
});

test('the cheapest path is as cheap as relaxing every edge over and over finds', () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.nat(20)), { maxLength: 20 }),
    (edges) => {
      const nodes = Array.from({ length: 8 }, (_, data) => ({ label: '', data, edges: [] }));
      const best = nodes.map(({ data }) => (data === 0 ? 0 : Infinity));
      for (const [a, b, cost] of edges) connect(nodes[a], nodes[b], cost);
      for (const [a, b, cost] of nodes.flatMap(() => edges))
        [best[a], best[b]] = [Math.min(best[a], best[b] + cost), Math.min(best[b], best[a] + cost)];
      const paths = nodes.map((goal) => cheapestPath(nodes[0], goal, (cost) => cost));
      expect(paths.map((path) => (path ? sum(path.map(({ data }) => data)) : Infinity))).toEqual(best);
    },
  );
  fc.assert(property);
});

test('a journey goes at the slowest one’s speed, by ways that all can take, with rests', () => {
  const campaign = sampleCampaign();
  const plan = (toId, prefer = 'quickest') => {
    const journey = planJourney(campaign, travellersOf(campaign)[0], toId, prefer);
    return journey && [journey.routeIds, journey.miles, journey.seconds / 3600];
  };
  for (const route of campaign.routes) route.miles = route.id === 2 ? 20 : 18;
  // Speed 9 makes 18 miles in a day of 8 hours, and the ferry's speed of 4 makes 8.
  expect(plan(2)).toEqual([[1], 18, 8]);
  expect(plan(4)).toEqual([[1, 5, 4], 54, 24 + 2 * 16]);
  expect(plan(4, 'shortest')).toEqual([[1, 6], 36, 26 + 3 * 16]);

  campaign.routes[5].speed = null;
  expect(plan(4, 'shortest')[0]).toEqual([1, 5, 4]);
  campaign.effects[0].changes = '[onland]=x2';
  expect(plan(2)).toEqual([[1], 18, 4]);
  campaign.entities[1].movement = 'swim:3';
  expect(plan(2)).toBeNull();
});

test('the players’ map has no secret place, route, drawing or entity', () => {
  const campaign = sampleCampaign();
  const drawn = (seen) =>
    [null, 4]
      .map((placeId) => writeXml('', [drawMap(seen, wholeView(campaign, { placeId, level: 0 }, 800, 600))]))
      .join();
  for (const secret of ['Eel Hollow', 'Crypt', '>Ri<', 'stroke-dasharray="3 4.5"']) {
    expect(drawn(campaign)).toContain(secret);
    expect(drawn(forPlayers(campaign))).not.toContain(secret);
  }
});

test('indoors, a spot is in the labelled box around it', () => {
  expect(locationOn(sampleCampaign(), { placeId: 4, level: 0 }, at(2, -1))).toMatch(
    /^in:.*,4,Sunken Abbey\/4;Sunken Abbey;0;Vestry\/0,0,2,-1,0$/,
  );
});

test('a crowded map is thinned, but keeps the party and what is picked, and a file has all that is in sight', () => {
  const campaign = sampleCampaign();
  for (let id = 100; id < 1000; id++)
    campaign.places.push({
      ...campaign.places[1],
      id,
      name: `Farm ${id}`,
      x: (id % 30) - 10,
      y: id / 30 - 20,
    });
  const view = wholeView(campaign, { placeId: null, level: 0 }, 800, 600);
  const named = (seen, marks) =>
    writeXml('', [drawMap(campaign, seen, marks)]).match(/(?<=<text[^>]*>)\w{3,}[^<]*/g);
  const crowd = named(view, { placeId: 555 });
  expect(crowd).toEqual(expect.arrayContaining(['Reedwick', 'Farm 555']));
  expect(crowd.length).toBeLessThan(60);
  expect(named(view, { inFull: true }).filter((name) => name.startsWith('Farm'))).toHaveLength(900);
  const near = named({ ...view, x: 5, y: 8.5, scale: 2000 });
  expect(near.filter((name) => name.startsWith('Farm'))).toEqual(['Farm 855']);
});
