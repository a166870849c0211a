import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';
import { dck } from '#test/support/samples.ts';

const LIST = 'Frodo, Son of Drogo\n3x Athelas\n';
const summary = async (library) =>
  (await library.call('deck-list:list')).map(({ id, tags }) => [id, ...tags].join(' '));

test('a folder of 200 files in all formats comes in whole, with its subfolders as tags', async () => {
  const library = await openLibrary({ starter: true });
  const kinds = [
    ['dck', dck(['1U94', 3, 'FellowShip'])],
    ['txt', LIST],
    ['csv', 'Name,Qty\nAthelas,3'],
    ['deck', '1_290|1_2||1_94'],
  ];
  const files = Array.from({ length: 200 }, (_, n) => [
    `old/${n % 2 ? 'Movie/2004' : 'Towers'}/deck ${n}.${kinds[n % 4][0]}`,
    kinds[n % 4][1],
  ]);
  library.write(Object.fromEntries(files));
  expect(await library.import('old')).toMatchObject({ imported: { length: 200 }, problems: [] });
  expect(await summary(library)).toEqual(expect.arrayContaining(['deck-0 Towers', 'deck-199 2004 Movie']));
});

test('a deck from another format exports as it came, and Save never writes over its file', async () => {
  const library = await openLibrary({ starter: true });
  const [file] = library.write({ 'Herbs.txt': LIST });
  await library.import(file);
  await library.cli('export', 'decks', 'herbs', library.at('out.txt'));
  library.desk.picks = library.at('Herbs.dck');
  await library.call('decks:save', { deckId: 'herbs', how: 'save' });
  expect(['Herbs.txt', 'out.txt'].map((name) => fs.readFileSync(library.at(name), 'utf8'))).toEqual([
    LIST,
    LIST,
  ]);
  expect(fs.readFileSync(library.at('Herbs.dck'), 'utf8')).toContain('<ID>1U94</ID>');
});

test('exporting many decks overwrites nothing', async () => {
  const library = await openLibrary({ starter: true });
  await library.import(...library.write({ 'a/Herbs.txt': LIST, 'b/Herbs.txt': LIST }));
  library.write({ 'out/Herbs.dek': 'mine' });
  library.desk.picks = library.at('out');
  await library.call('deck-list:export', { deckIds: ['herbs', 'herbs-2'], target: 'dek' });
  expect(fs.readdirSync(library.at('out'))).toEqual(['Herbs (2).dek', 'Herbs (3).dek', 'Herbs.dek']);
  expect(fs.readFileSync(library.at('out/Herbs.dek'), 'utf8')).toBe('mine');
});

test('a duplicate has the cards and tags of its model, and no file', async () => {
  const library = await openLibrary({ starter: true });
  library.write({ 'old/Movie/Herbs.dck': dck(['1U94', 3, 'FellowShip']) });
  await library.import('old');
  await library.call('deck-list:duplicate', { deckIds: ['herbs'] });
  expect(await summary(library)).toEqual(['herbs Movie', 'herbs-copy Movie']);
  expect(await library.call('decks:get', { deckId: 'herbs-copy' })).toMatchObject({
    path: null,
    deck: { entries: [{ quantity: 3 }] },
  });
});

test('all 62 starter lists are there, and one can be copied', async () => {
  const library = await openLibrary({ starter: true });
  const starters = await library.call('deck-list:starters');
  expect(starters).toHaveLength(62);
  await library.call('deck-list:copy-starter', { starterId: starters[0].id });
  expect((await library.call('decks:get', { deckId: library.desk.shown[0].path[0] })).deck).toEqual(
    starters[0].deck,
  );
});

test('missing cards count any printing, and can leave out what other built decks hold', async () => {
  const library = await openLibrary({ starter: true });
  await library.import(
    ...library.write({ 'A.txt': '3x 1R89\n1x 1R89T\n1x Athelas', 'B.txt': '1x 1R89\n1x Athelas' }),
  );
  for (const [cardId, count] of [
    ['0P14', 2],
    ['1U94', 1],
  ])
    await library.call('collection:set-count', { cardId, count });
  await library.call('deck-list:set-built', { deckIds: ['a', 'b'], built: true });
  expect((await library.cli('deck', 'missing', 'a')).missing).toMatchObject([
    { id: '1R89', need: 4, have: 2 },
  ]);
  expect((await library.cli('deck', 'missing', 'a', '--without-built')).missing).toMatchObject([
    { need: 4, have: 1 },
    { id: '1U94', need: 1, have: 0 },
  ]);
});

test('deck convert goes by the extension unless told otherwise', async () => {
  const library = await openLibrary({ starter: true });
  const [file] = library.write({ 'Herbs.txt': LIST });
  const converted = async (name, ...flags) =>
    fs.readFileSync(
      (await library.cli('deck', 'convert', file, library.at(name), ...flags)).written[0],
      'utf8',
    );
  expect(await converted('a.dek')).toContain('<name id="LOTR01094">Athelas</name>');
  expect(await converted('a.txt', '--to', 'gemp')).toContain('Free Peoples Draw Deck:\n3x Athelas\n');
});
