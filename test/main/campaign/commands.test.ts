import fs from 'node:fs';
import { expect, test } from 'vitest';
import { SAMPLE_FILE } from '#test/shared/campaign/sample.ts';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { SAMPLE_ID } from './desk.ts';

test('roll gives the same rolls for a seed, and others without', async () => {
  const { cli, text } = await openLibrary({ starter: true });
  const rolls = async (...args) => (await cli('roll', '2d4x10+3', '--count', '200', ...args)).rolls;
  const seeded = await rolls('--seed', '7');
  expect([...new Set(seeded)].sort((a, b) => a - b)).toEqual([50, 60, 70, 80, 90, 100, 110]);
  expect(await rolls('--seed', '7')).toEqual(seeded);
  expect(await rolls()).not.toEqual(await rolls());
  expect([(await cli('roll', '-4')).rolls, (await text('roll', 'd1x10+3')).out]).toEqual([
    [-4],
    '40  (read as (d1+3)×10)\n',
  ]);
});

test('odds lists the chance of every total', async () => {
  const { cli, text } = await openLibrary({ starter: true });
  expect(await cli('odds', '2d2x10')).toMatchObject({
    code: 0,
    min: 20,
    max: 40,
    mean: 30,
    chances: [
      { value: 20, chance: 0.25 },
      { value: 30, chance: 0.5 },
      { value: 40, chance: 0.25 },
    ],
  });
  expect((await text('odds', '2d2')).out).toMatch(
    /^2d2: from 2 to 4, 3 on average\n.*\n +2 +25% +100%\n +3 +50% +75%\n +4 +25% +25%\n$/,
  );
});

test('odds gives the reading, skips totals that cannot come up, and has no max for exploding dice', async () => {
  const { cli, text } = await openLibrary({ starter: true });
  expect(await cli('odds', '2d4x10+3')).toMatchObject({ min: 50, reading: '(2d4+3)×10' });
  expect((await cli('odds', 'd2*d3')).chances.map(({ value }) => value)).toEqual([1, 2, 3, 4, 6]);
  expect(await cli('odds', '3d6!')).toMatchObject({ code: 0, min: 3, max: null, mean: 12.6 });
  expect((await text('odds', '1d6/2')).out).toMatch(/^1d6\/2, rounded down: from 0 to 3, 1.5 on average\n/);
});

test('value writes each type back, with its fields', async () => {
  const { cli } = await openLibrary({ starter: true });
  const expected = [
    ['dice', '%d+5', { value: { terms: [{ sides: 100 }, { constant: 5 }] } }],
    ['money', 'gp:1,2,3,4,5', { value: { ep: 3 }, smallestUnits: 11_121 }],
    ['booty', '(2d4)gp', { expectedUnits: 1000 }],
    ['moment', '3-11-29-23:5:0', { value: { month: 11, minute: 5 } }],
    ['movement', 'onland:12,swim:1', { value: { swim: 1 } }],
    ['entity', 'v:/3/0/0/adhoc/AdHoc', { value: { kind: 'vendor' } }],
    ['location', 'out:/4,5', { upgraded: 'out:/4,5,0,0,' }],
    ['device', 'pc:/3/3/3/console//E3', { value: { group: 'E3' } }],
    ['hash', '[a]=b c [d]=', { value: { a: 'b c', d: '' } }],
    ['magic', '[magicid]=4 [AC]=+1', { value: { magicid: 4, changes: [['AC', '+1']] } }],
  ];
  for (const [type, text, fields] of expected)
    expect(await cli('value', type, text)).toMatchObject({ code: 0, text, ...fields });
});

test('bad input exits with 2 and the cause', async () => {
  const { cli } = await openLibrary({ starter: true });
  for (const [args, cause] of [
    [['roll', '2d'], 'At position 3, expected the number of sides'],
    [['roll', '1000001d6'], 'at most 1,000,000 dice'],
    [['roll', '1000000d6', '--count', '1000'], 'limit of 100,000,000'],
    [['odds', '1000000d6'], 'too many outcomes'],
    [['value', 'colour', 'red'], 'The type is dice, money'],
    [['render', 'Menu'], 'neither a file nor a handout'],
    [['render', 'character-sheet', '--param', 'who'], 'NAME=VALUE'],
  ])
    expect(await cli(...args)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
});

test('render fills a handout or a template file, from the library or from a campaign’s file', async () => {
  const { cli, text, write, at } = await openLibrary({ starter: true });
  expect(await cli('render', 'character-sheet', '--param', 'Who=Tansy')).toMatchObject({
    title: 'Tansy',
    html: expect.stringContaining('<li>gem at 10 gp</li>'),
  });
  const [good, bad] = write({
    'good.tpl': 'text party\npicture "seal of reedwick"',
    'bad.tpl': '\ntext oops',
  });
  expect((await text('render', good)).out).toMatch(
    /^<!doctype html>.*<p>Mira Vale, Brother Osk, Tansy<\/p>/s,
  );
  expect(await cli('render', good, at('out.html'), '--campaign', SAMPLE_FILE)).toMatchObject({
    written: [at('out.html')],
  });
  expect(fs.readFileSync(at('out.html'), 'utf8')).toContain('<img src="data:image/png;base64,iVBOR');
  expect(codes(await cli('render', bad))).toEqual(['error bad-template:2']);
});

test('rules lists a campaign’s or a file’s, and list names the campaigns', async () => {
  const { cli, text, write } = await openLibrary({ starter: true });
  expect((await text('rules', SAMPLE_ID)).out).toMatch(
    /^AppName,Section,Variable,Value\nSideboard,Time,RoundSeconds,6\n/,
  );
  expect((await cli('rules', ...write({ 'a.ini': '[Money]\ngp = 100' }))).rules).toContainEqual({
    appName: 'Sideboard',
    section: 'Money',
    variable: 'gp',
    value: '100',
  });
  expect((await cli('list', 'campaigns')).items).toMatchObject([
    { id: SAMPLE_ID, title: 'The Drowned Bell' },
  ]);
});
