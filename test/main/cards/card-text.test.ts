import fs from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { digest } from '#main/core/files.ts';
import { getCardText } from '#main/cards/lotr/get-text.ts';
import { readCardPicture } from '#main/cards/pictures.ts';
import { openLibrary } from '#test/support/library.ts';
import { serve } from '#test/support/server.ts';
import { GEMP_LIST, LACKEY_LIST, PICTURE } from './card-samples.ts';
import { mirrorCouncil } from './mirrors.ts';

const PICTURE_URL = `data:image/png;base64,${PICTURE.toString('base64')}`;
const hang = () => undefined;
const cutOff = (response) =>
  response.writeHead(200, { 'content-length': 999 }).write('Name', () => response.destroy());

afterEach(() => vi.unstubAllEnvs());

/** A library whose two downloads go to a server of the test's own. */
async function openOnline(routes) {
  const { address, asked } = await serve(routes, onTestFinished);
  vi.stubEnv('SIDEBOARD_CARD_TEXT_URL', `${address}/CardData.csv`);
  vi.stubEnv('SIDEBOARD_CARD_TEXT_SHA256', digest(LACKEY_LIST));
  vi.stubEnv('SIDEBOARD_PICTURES_URL', address);
  const library = await openLibrary();
  const found = async (query) => (await library.cli('cards', query)).cards.map(({ id }) => id);
  const allowPictures = () =>
    library.call('cards:allow-hosts', { gameId: 'lotr', hosts: [new URL(address).host] });
  return { ...library, address, asked, found, allowPictures };
}

test('an imported list is searched, a later one outranks it, and removing one can be undone', async () => {
  const library = await openOnline({});
  const { imported } = await library.cli('import', ...library.write({ 'Cards.csv': LACKEY_LIST }));
  expect(imported).toMatchObject([{ kind: 'card-lists', id: 'cards' }]);
  expect([await library.found('juggle'), await library.found('culture:beorning set:orchard')]).toEqual([
    expect.arrayContaining(['1R89']),
    ['20R7'],
  ]);

  [library.desk.picks] = library.write({ 'Later.hjson': GEMP_LIST });
  expect(await library.call('cards:choose-lists')).toEqual({ added: 1, problems: [] });
  expect([await library.found('text:juggle'), await library.found('20R7 OR V4_3')]).toEqual([
    [],
    ['20R7', 'V4_3'],
  ]);

  await library.call('library:remove', { kind: 'card-lists', id: 'later' });
  expect([await library.found('juggle set:1'), await library.found('cider')]).toEqual([
    ['1R89', '1R89T'],
    [],
  ]);
  await library.call('library:restore', { kind: 'card-lists', id: 'later' });
  expect(await library.found('cider')).toEqual(['V4_3']);
  expect(library.asked).toEqual([]);
});

test('a window is sent the cards again only when a list has changed them', async () => {
  const library = await openOnline({});
  const { edition } = await library.call('cards:game', { gameId: 'lotr' });
  expect(await library.call('cards:game', { gameId: 'lotr', have: edition })).toBeNull();
  await library.import(...library.write({ 'Cards.csv': LACKEY_LIST }));
  expect(
    (await library.call('cards:game', { gameId: 'lotr', have: edition })).lotr.additions[0].cards,
  ).toHaveLength(1);
});

describe('Get card text', () => {
  test('adds the list, once however often it is asked', async () => {
    const library = await openOnline({ '/CardData.csv': LACKEY_LIST });
    await library.call('cards:get-text', { list: 'decipher' });
    await library.call('cards:get-text', { list: 'decipher' });
    expect((await library.call('cards:sources', { gameId: 'lotr' })).lists).toMatchObject([
      { title: 'CardData' },
    ]);
    expect(await library.found('hives')).toEqual(['20R7']);
  });

  test.each([
    ['another file', `${LACKEY_LIST} `, /SHA-256 differs/],
    ['no file', undefined, /answered 404/],
    ['a failing server', (response) => response.writeHead(500).end(), /answered 500/],
    ['a broken connection', cutOff, /connection failed/],
    ['a silent server', hang, /took too long/, 100],
    [
      'a server that stalls halfway',
      (response) => response.writeHead(200).write('Name'),
      /took too long/,
      100,
    ],
  ])('adds nothing from %s', async (_name, route, message, timeoutMs = 30_000) => {
    const library = await openOnline({ '/CardData.csv': route });
    await expect(getCardText(library.context, { timeoutMs })).rejects.toThrow(message);
    expect((await library.call('cards:sources', { gameId: 'lotr' })).lists).toEqual([]);
  });
});

test('the Player’s Council’s text and pictures are fetched, and its script is read as data', async () => {
  const routes = { '/errata.jpg': PICTURE };
  const library = await openOnline(routes);
  Object.assign(routes, mirrorCouncil(library.address, vi.stubEnv));
  await library.call('cards:get-text', { list: 'council' });
  expect(await library.found('text:apples')).toEqual(['V1C1']);
  await library.allowPictures();
  expect(await library.call('cards:picture', { gameId: 'lotr', cardId: '1C5-PC' })).toEqual({
    url: PICTURE_URL,
  });

  routes[Object.keys(routes).at(-1)] += ' ';
  await expect(library.call('cards:get-text', { list: 'council' })).rejects.toThrow(/SHA-256 differs/);
});

describe('pictures', () => {
  test('come from a folder by any of their names, and never from the network unasked', async () => {
    const library = await openOnline({ '/LOTR01001.jpg': PICTURE });
    const names = ['set 1/lotr01089.JPG', '3U106.png', '1_2.webp', 'LOTR-EN01E005.0_card.jpg'];
    library.write({
      ...Object.fromEntries(names.map((name) => [`art/${name}`, PICTURE])),
      'art/1C92.jpg': 'text',
    });
    library.desk.picks = library.at('art');
    await library.call('cards:picture-folder', { gameId: 'lotr', action: 'choose' });
    for (const cardId of ['1R89', '3U106', '0P2', '1C2', '1C5-PC']) {
      expect(await library.call('cards:picture', { gameId: 'lotr', cardId })).toEqual({ url: PICTURE_URL });
    }
    for (const cardId of ['1C5', '1C92', '1R1', 'none'])
      expect(await library.call('cards:picture', { gameId: 'lotr', cardId })).toEqual({});
    expect(library.asked).toEqual([]);

    fs.rmSync(library.at('art'), { recursive: true });
    expect(await library.call('cards:sources', { gameId: 'lotr' })).toMatchObject({ inFolder: null });
  });

  test('are downloaded once when that is switched on, and kept on disk', async () => {
    const library = await openOnline({ '/LOTR01089.jpg': PICTURE });
    await library.allowPictures();
    const ask = () => library.call('cards:picture', { gameId: 'lotr', cardId: '1R89' });
    expect([...(await Promise.all([ask(), ask()])), await ask()]).toEqual(
      Array(3).fill({ url: PICTURE_URL }),
    );
    expect(library.asked).toEqual(['/LOTR01089.jpg']);
    expect(fs.readFileSync(library.at('library/pictures/LOTR01089.jpg'))).toEqual(PICTURE);
  });

  test.each([
    ['no picture', undefined, /answered 404/],
    ['a page in its place', '<html>', /sent no picture/],
    ['a broken connection', cutOff, /connection failed/],
    ['a silent server', hang, /took too long/, 100],
  ])(
    'say why there is none after %s, keep nothing and do not ask again at once',
    async (_name, route, message, timeoutMs = 30_000) => {
      const library = await openOnline({ '/LOTR01089.jpg': route });
      await library.allowPictures();
      const first = await readCardPicture(library.context, 'lotr', '1R89', 'front', { timeoutMs });
      expect(first).toEqual({ failure: expect.stringMatching(message) });
      expect(await readCardPicture(library.context, 'lotr', '1R89')).toBe(first);
      expect(fs.existsSync(library.at('library/pictures'))).toBe(false);
    },
  );
});
