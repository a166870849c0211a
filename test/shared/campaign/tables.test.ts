import { expect, test } from 'vitest';
import { RECORDS } from '#shared/campaign/schema.ts';
import { linkFinder } from '#shared/campaign/tables/links.ts';
import { readPastedTable } from '#shared/campaign/tables/paste.ts';
import { rollOnTable } from '#shared/campaign/tables/roll.ts';
import { chancesOfRows, rangeText } from '#shared/campaign/tables/rows.ts';
import { seededRandom } from '#shared/core/random.ts';
import { decodeText } from '#shared/core/text.ts';
import { textResavings } from '#test/support/arbitraries.ts';
import { codes } from '#test/support/files.ts';
import { sampleCampaign } from './sample.ts';

const loaded = (...faces) => ({ below: () => faces.shift() - 1 });

function pasted(text) {
  const { name, dice, rows } = readPastedTable(text).value;
  return [name, dice, ...rows.map((row) => `${rangeText(row) || `x${row.weight}`} ${row.text}`)];
}

function rollOnRows(rows, random, dice = null) {
  const table = RECORDS.rollTables.parse({ id: 1, name: 'Test', dice });
  const tableRows = rows.map((row, id) => RECORDS.tableRows.parse({ id, tableId: 1, ...row }));
  return rollOnTable(table, { rollTables: [table], tableRows }, random);
}

const ROAD = 'Café road (d6)\n1-3 Wind\n4-5 2d4 wolves\n6 A pedlar\n';
const ROAD_ROWS = ['1–3 Wind', '4–5 2d4 wolves', '6 A pedlar'];

test.each(textResavings(ROAD))('a table with %s reads the same', (_how, bytes) => {
  expect(pasted(decodeText(Buffer.from(bytes)))).toEqual(['Café road', 'd6', ...ROAD_ROWS]);
});

test.each([
  ['1 – 3: Wind\n\n4 to 5: 2d4 wolves\n6: A pedlar', ['', 'd6', ...ROAD_ROWS]],
  ['d6\tEncounter\n1-3\tWind\n4-5\t2d4 wolves\n6\tA pedlar', ['Encounter', 'd6', ...ROAD_ROWS]],
  [
    '## Road\n| d6 | Result |\n|---|---|\n| **1-3** | Wind |\n| 4-5 | 2d4 wolves |\n| 6 | A pedlar |',
    ['Road', 'd6', ...ROAD_ROWS],
  ],
  ['1-3,Wind\n4-5,2d4 wolves\n6,A pedlar', ['', 'd6', ...ROAD_ROWS]],
  ['1. Rain\n2) Fog\n3 - Sun', ['', 'd3', '1 Rain', '2 Fog', '3 Sun']],
  ['1 Rain\n2 Fog', ['', 'd2', '1 Rain', '2 Fog']],
  ['01–95 Nothing\n96–00 A dragon', ['', 'd100', '1–95 Nothing', '96–100 A dragon']],
  ['2-6 Few\n7-12 Many', ['', '2d6', '2–6 Few', '7–12 Many']],
  ['11-36 Low\n41-66 High', ['', '(d6x10)+d6', '11–36 Low', '41–66 High']],
  ['Roll d8+2\n3-9 Calm\n10+ Storm', ['', 'd8+2', '3–9 Calm', '10+ Storm']],
  ['1-2 A camp with\n12 tents in it\n3 A ford', ['', 'd3', '1–2 A camp with 12 tents in it', '3 A ford']],
  ['1\tSword\t10 gp\n2\tAxe\t5 gp', ['', 'd2', '1 Sword, 10 gp', '2 Axe, 5 gp']],
  ['Weather:\n3x Rain\n- Fog (x2)\n• Sun', ['Weather', null, 'x3 Rain', 'x2 Fog', 'x1 Sun']],
  ['2 wolves\n5 bandits\nA bear', ['', null, 'x1 2 wolves', 'x1 5 bandits', 'x1 A bear']],
])('%j is read as people mean it', (text, expected) => {
  expect(pasted(text)).toEqual(expected);
});

test('ranges that overlap are named, and what is no table is refused', () => {
  expect(codes(readPastedTable('1-3 A\n3-6 B'))).toEqual(['warning overlap:2']);
  for (const [text, cause] of [
    ['---', 'no row'],
    ['a\n'.repeat(1001), '1,000 rows'],
    ['a'.repeat(2001), '2,000 characters'],
    ['a\n'.repeat(300_000), '500,000 characters'],
  ])
    expect(readPastedTable(text)).toMatchObject({
      value: null,
      problems: [{ message: expect.stringContaining(cause) }],
    });
});

test.each([
  ['2d4 hungry fen wolves', { monsterId: 4, count: '2d4' }],
  ['At dusk, 3 Fen Wolves', { monsterId: 4, count: '3' }],
  ['A fen wolf, 30 paces off', { monsterId: 4, count: '1' }],
  ['The Ringer guards the abbey’s offerings.', { monsterId: 6, hoardId: 2 }],
  ['Roll on “In the reeds”', { monsterId: null, hoardId: null, nextTableId: 2 }],
])('“%s” is linked to what it names', (text, links) => {
  expect(linkFinder(sampleCampaign())(text)).toMatchObject(links);
});

test('a row’s chance is that of its totals or its weight, and totals without a row are found', () => {
  const { rollTables, tableRows } = sampleCampaign();
  const chances = (table, rows, of) =>
    [...chancesOfRows(table, rows).chances.values()].map((one) => Math.round(one * of));
  expect(chances(rollTables[0], tableRows.slice(0, 5), 36)).toEqual([3, 12, 6, 9, 6]);
  expect(chances(rollTables[1], tableRows.slice(5), 6)).toEqual([3, 2, 1]);
  expect(chancesOfRows(rollTables[0], tableRows.slice(1, 4)).missed).toEqual([2, 3, 10, 11, 12]);
});

test('a roll settles the dice in the text, counts the monsters by that same roll, and goes on to the next table', () => {
  const campaign = sampleCampaign();
  const roll = (...faces) => rollOnTable(campaign.rollTables[0], campaign, loaded(...faces)).value;
  expect(roll(2, 3, 2, 1, 2, 3)).toEqual({
    rolled: { rowId: 2, total: 5 },
    lines: ['3 fen wolves, 60 paces behind'],
    monsterIds: [4, 4, 4],
    hoardIds: [],
  });
  expect(roll(1, 1, 1)).toMatchObject({ monsterIds: [4], hoardIds: [1] });
  expect(roll(6, 6, 3, 4, 5).lines).toEqual([
    'Something is caught in the reeds',
    'A boot, with 9 coppers in its toe',
  ]);
  expect(roll(6, 6, 6).lines[1]).toBe('A bell rope, still wet');
});

test.each([
  ['(2d1+6)*5 feet, 3d1gp and 4*1d1 eels', '40 feet, 3gp and 4 eels'],
  ['2d1 + 1 orcs, 2d1 dogs', '3 orcs, 2 dogs'],
  ['A pdf of the 3rd D&D, and 20 feet', 'A pdf of the 3rd D&D, and 20 feet'],
])('“%s” comes out as “%s”', (text, settled) => {
  expect(rollOnRows([{ text }], seededRandom(1)).value.lines).toEqual([settled]);
});

test.each([
  [[], null, 'has no row yet'],
  [[{ low: 1, high: 2 }], '5', 'rolled 5, and has no row for it'],
  [[{ nextTableId: 1 }], null, 'keeps leading to other tables'],
  [[{ monsterId: 4, count: '101' }], null, 'The limit is 100'],
  [[{ text: '600000d6 and 600000d6' }], null, '1,000,000 dice'],
])('rows %j with the dice %s are refused', (rows, dice, cause) => {
  expect(rollOnRows(rows, seededRandom(1), dice).problems[0].message).toContain(cause);
});
