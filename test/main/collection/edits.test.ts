import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';

test('other features see the copies of the default or a named collection', async () => {
  const { call, context } = await openLibrary();
  await call('collection:set-count', { cardId: '1R89', count: 3 });
  await call('collection:want', { cards: [{ cardId: '1R89', count: 1 }] });
  const [holdings] = await context.parts('holdings');
  expect(holdings.counts(context)).toEqual({ '1R89': 3 });
  expect(holdings.counts(context, 'my COLLECTION')).toEqual({ '1R89': 3 });
  expect(() => holdings.counts(context, 'Attic')).toThrow('There is no collection “Attic”');
});

const PLAIN = { foil: false, condition: '', language: '', location: '', note: '' };
const SIGNED = { ...PLAIN, foil: true, note: 'signed', count: 2 };
const cardId = '1R89';

test('a bare count never costs a lot its details', async () => {
  const { call } = await openLibrary();
  await call('collection:set-lots', { cardId, lots: [SIGNED] });
  await call('collection:set-count', { cardId, count: 5 });
  expect(await call('collection:lots', { cardId })).toEqual([SIGNED, { ...PLAIN, count: 3 }]);
  await expect(call('collection:set-count', { cardId, count: 1 })).rejects.toThrow('for 2 copies of Aragorn');
  await call('collection:set-count', { cardId, count: 2 });
  await expect(call('collection:add', { card: cardId, count: -1, to: PLAIN })).rejects.toThrow(
    'to take away',
  );
  expect(await call('collection:lots', { cardId })).toEqual([SIGNED]);
});

test('wanting twice is wanting once, and a want shrinks as copies arrive', async () => {
  const { call } = await openLibrary();
  const wanted = async () => (await call('collection:view')).held[cardId].wanted;
  await call('collection:set-count', { cardId, count: 1 });
  for (const count of [3, 3, 2]) await call('collection:want', { cards: [{ cardId, count }] });
  expect(await wanted()).toBe(3);
  await call('collection:add', { card: cardId, count: 2, to: PLAIN });
  expect(await wanted()).toBe(1);
});

test('a starter is one step of Undo, and a new change ends Redo', async () => {
  const { call } = await openLibrary();
  const copies = async () => Object.values(await call('collection:counts')).reduce((a, b) => a + b, 0);
  const step = (direction) => call('collection:step', { direction });
  await call('collection:add-box', { boxId: '1-aragorn-box', details: PLAIN });
  expect(await copies()).toBe(60);
  expect([await step('undo'), await copies(), await step('undo')]).toEqual([
    'adding Aragorn starter',
    0,
    null,
  ]);
  expect([await step('redo'), await copies()]).toEqual(['adding Aragorn starter', 60]);
  await step('undo');
  await call('collection:set-count', { cardId, count: 1 });
  expect([await step('redo'), await copies()]).toEqual([null, 1]);
});

test('names stay distinct through renaming, removing and restoring, and the default collection stays', async () => {
  const { call } = await openLibrary();
  const create = () => call('collection:create', { name: 'Trades', catalogueId: 'lotr' });
  const id = await create();
  await expect(create()).rejects.toThrow('already');
  await expect(call('collection:rename', { name: 'trades' })).rejects.toThrow('already');
  await call('library:remove', { kind: 'collections', id });
  await create();
  await call('library:restore', { kind: 'collections', id });
  await expect(call('library:remove', { kind: 'collections', id: 'default' })).rejects.toThrow(
    'cannot be removed',
  );
  expect((await call('collection:list')).map(({ name }) => name)).toEqual([
    'My collection',
    'Trades 2',
    'Trades',
  ]);
});

test('a card of the user’s own keeps its copies when it is renamed or removed', async () => {
  const { call } = await openLibrary();
  const collectionId = await call('collection:create', { name: 'Woodland' });
  const catalogueId = 'own-woodland';
  const put = (name, id) =>
    call('collection:put-own-card', {
      catalogueId,
      card: { id, name, code: '', set: '', number: '', detail: '' },
    });
  const fox = await put('Fox');
  await call('collection:set-count', { collectionId, cardId: fox, count: 2 });
  await expect(put('Fox')).rejects.toThrow('already');
  await put('Red Fox', fox);
  expect(await put('Fox')).not.toBe(fox);
  await call('collection:remove-own-card', { catalogueId, cardId: fox });
  expect(Object.values((await call('collection:view', { collectionId })).held)).toMatchObject([
    { words: { name: 'Red Fox' }, copies: 2 },
  ]);
});
