import { expect, test } from 'vitest';
import { lotrCards } from '#test/support/samples.ts';
import { openWithGames } from './games.ts';

const BOOSTER = 'The Fellowship of the Ring booster';
const cards = lotrCards();

test('a booster has one rare, three uncommons and seven commons of its set, and its seed decides them', async () => {
  const { cli } = await openWithGames();
  const open = async (seed) =>
    (await cli('packs', 'lotr', '--open', BOOSTER, '--count', '20', '--seed', seed)).opened;
  const opened = await open('7');
  expect(
    opened.map((pack) => pack.cards.map(({ id }) => cards.get(id).set + cards.get(id).rarity).join('')),
  ).toEqual(Array(20).fill(`1R${'1U'.repeat(3)}${'1C'.repeat(7)}`));
  expect(await open('7')).toEqual(opened);
  expect(await open('8')).not.toEqual(opened);
  expect(await cli('packs', 'lotr', '--open', 'Moon booster')).toMatchObject({
    code: 2,
    problems: [{ code: 'not-found' }],
  });
});

test('every pack of the Lord of the Rings TCG is full', async () => {
  const { call, desk } = await openWithGames();
  for (const title of await call('builder:packs', { cardGameId: 'lotr' })) {
    await call('builder:open-sealed', { cardGameId: 'lotr', packs: [{ title, count: 1 }], seed: 1 });
    const { pool } = (await call('decks:get', { deckId: desk.shown.at(-1).path[0] })).deck;
    const copies = Object.values(pool.counts).reduce((a, b) => a + b);
    expect(title.endsWith('booster') ? [11] : [60, 61], title).toContain(copies);
  }
});

test('a plugin’s pack is opened by its own criteria', async () => {
  const { cli } = await openWithGames('orchard');
  expect((await cli('packs', 'orchard')).packs).toEqual([{ title: 'Booster' }]);
  const { opened } = await cli('packs', 'orchard', '--open', 'booster', '--count', '9', '--seed', '1');
  const isRare = ({ title }) => ['Old Quince', 'Cider Press'].includes(title);
  expect(opened.map((pack) => pack.cards.map(isRare))).toEqual(Array(9).fill([false, false, true]));
});

test('a sealed deck takes no more copies than were opened, and may hold all of them', async () => {
  const { call, cli } = await openWithGames();
  await call('builder:open-sealed', { cardGameId: 'lotr', packs: [{ title: BOOSTER, count: 60 }], seed: 7 });
  const deckId = 'sealed-deck';
  const edit = async (change) => {
    await call('decks:edit', { deckId, edit: change });
    return (await call('decks:get', { deckId })).deck.entries.map(
      ({ zone, quantity }) => `${zone} ${quantity}`,
    );
  };
  const { counts } = (await call('decks:get', { deckId })).deck.pool;
  const [id, opened] = Object.entries(counts).find(
    ([one, count]) => count > 4 && cards.get(one).side === 'Shadow',
  );

  expect(await edit({ kind: 'add', zone: 'shadow', id: '7C53', copies: 1 })).toEqual([]);
  expect(await edit({ kind: 'add', zone: 'shadow', id, copies: 99 })).toEqual([`shadow ${opened}`]);
  const both = await edit({ kind: 'add', zone: 'maybe', id, copies: 1 });
  expect(both).toEqual([`shadow ${opened}`, 'maybe 1']);
  expect(await edit({ kind: 'move', zone: 'maybe', to: 'shadow', id, copies: 1 })).toEqual(both);

  const { format, violations } = await cli('deck', 'check', deckId);
  expect([format, violations.map(({ rule }) => rule)]).toEqual([
    'sealed',
    ['ring-bearer', 'ring', 'site-count', 'deck-size', 'equal-sides'],
  ]);
});
