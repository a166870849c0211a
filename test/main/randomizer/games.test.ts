import fs from 'node:fs';
import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { expansionXml, gameXml, ORCHARD } from '#test/support/samples.ts';

const gameId = 'orchard';
const expansionsIn = async (library) =>
  (await library.call('randomizer:game', { gameId })).game.expansions.map(({ id }) => id);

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

test('a locked card stays through draws, a replaced one goes, and both survive a change of language', async () => {
  const library = await openLibrary({ starter: true });
  const dominion = { gameId: 'dominion' };
  const table = () => library.call('randomizer:table', dominion);
  await library.call('randomizer:own', { ...dominion, expansions: ['alchemy'], owned: true });
  await library.call('randomizer:draw', dominion);
  const [kept] = (await table()).cards;
  await library.call('randomizer:lock', { ...dominion, cardId: kept, locked: true });
  await library.call('randomizer:own', { ...dominion, expansions: ['alchemy'], owned: false });
  await library.call('randomizer:own', { ...dominion, expansions: ['base-2e'], owned: true });
  await library.call('randomizer:draw', dominion);
  const drawn = (await table()).cards;
  await library.call('randomizer:replace', { ...dominion, cardId: drawn[1] });
  await library.call('randomizer:set-locale', { locale: 'de' });

  const { cards, locked, owned } = await table();
  expect([locked, owned, new Set(cards).size]).toEqual([[kept], ['base-2e'], 10]);
  expect(drawn.filter((id) => !cards.includes(id))).toEqual([drawn[1]]);
  expect(cards).toContain(kept);
  expect((await library.call('randomizer:game', dominion)).game.locale).toBe('de');
});

test('draw uses the owned expansions unless told otherwise', async () => {
  const library = await withOrchard();
  await library.call('randomizer:own', { gameId, expansions: ['trees'], owned: true });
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
