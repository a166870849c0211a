import fs from 'node:fs';
import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { expansionXml, gameXml, ORCHARD } from '#test/support/samples.ts';

const gameId = 'orchard';
const expansionsIn = async (library) =>
  (await library.call('randomizer:view', { gameId })).game.expansions.map(({ id }) => id);

async function withOrchard() {
  const library = await openLibrary();
  library.write(ORCHARD);
  await library.import('orchard');
  return library;
}

test('an expansion alone needs its game', async () => {
  const library = await openLibrary();
  library.write({ 'vines.xml': expansionXml('vines', ['grape']) });
  expect(codes(await library.import('vines.xml'))).toEqual(['error no-game']);
});

test('importing a folder again replaces the game, but keeps an expansion that was added alone', async () => {
  const library = await withOrchard();
  library.write({
    'vines.xml': expansionXml('vines', ['grape'], { preference: 30 }),
    'orchard/en/__game.xml': gameXml({ revision: 0 }),
  });
  await library.import('vines.xml');
  fs.rmSync(library.at('orchard/en/bushes.xml'));
  expect(codes(await library.import('orchard'))).toEqual([
    'warning lower-revision',
    'warning expansion-dropped',
  ]);
  expect(await expansionsIn(library)).toEqual(['trees', 'vines']);
});

test('a file that has become broken leaves its old version in the library', async () => {
  const library = await withOrchard();
  library.write({ 'orchard/en/bushes.xml': '<expansion id="bushes"' });
  expect((await library.import('orchard')).problems).toMatchObject([{ code: 'bad-xml' }]);
  expect(await expansionsIn(library)).toEqual(['trees', 'bushes']);
});

test('draw uses the owned expansions unless told otherwise', async () => {
  const library = await withOrchard();
  await library.call('randomizer:set', { gameId, changes: { owned: ['trees'] } });
  expect((await library.cli('draw', gameId)).possible).toBe('3');
  expect((await library.cli('draw', gameId, '--expansions', 'trees,bushes')).possible).toBe('6');
});

test('one seed gives the same cards in every language', async () => {
  const library = await openLibrary();
  const draw = async (locale) =>
    (await library.cli('draw', 'dominion', '--seed', '7', '--count', '3', '--locale', locale)).draws;
  const [english, french] = [await draw('en'), await draw('fr_CA')];
  const ids = (draws) => draws.map(({ cards }) => cards.map(({ id }) => id).sort());
  expect(ids(french)).toEqual(ids(english));
  expect(french).not.toEqual(english);
});

test('drawing from a path leaves the library alone, and refuses a game with a broken file', async () => {
  const library = await openLibrary();
  library.write(ORCHARD);
  expect(await library.cli('draw', library.at('orchard'), '--lock', 'plum')).toMatchObject({
    code: 0,
    possible: '3',
  });
  expect((await library.cli('list', 'games')).items.map(({ id }) => id)).not.toContain(gameId);
  library.write({ 'orchard/en/bushes.xml': 'oops' });
  expect((await library.cli('draw', library.at('orchard'))).code).toBe(2);
});

test('an impossible draw exits with 1, and an unknown name with 2', async () => {
  const library = await withOrchard();
  expect(await library.cli('draw', gameId, '--size', '5')).toMatchObject({
    code: 1,
    possible: '0',
    draws: [],
  });
  expect(await library.cli('draw', gameId, '--ban', 'banana')).toMatchObject({
    code: 2,
    err: expect.stringContaining('banana'),
  });
});
