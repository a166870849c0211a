import { expect, test } from 'vitest';
import { gameOfItem } from '#main/library/games/items.ts';
import { openLibrary } from '#test/support/library.ts';
import { ORCHARD } from '#test/support/samples.ts';
import { PLAIN, takeStep } from './helpers.ts';

test('other features see the copies of the default or a named collection', async () => {
  const { call, context } = await openLibrary();
  await call('collection:set-count', { cardId: '1R89', count: 3 });
  await call('collection:want', { cards: [{ cardId: '1R89', count: 1 }] });
  const [holdings] = await context.parts('holdings');
  expect(holdings.counts(context)).toEqual({ '1R89': 3 });
  expect(holdings.counts(context, 'my COLLECTION')).toEqual({ '1R89': 3 });
  expect(() => holdings.counts(context, 'Attic')).toThrow('There is no collection “Attic”');
});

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
  const step = (direction) => takeStep({ call }, direction);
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

test('the list lowers plain copies first and foils last, and typing 12 costs no lot its details', async () => {
  const library = await openLibrary();
  const { call } = library;
  const played = { ...PLAIN, condition: 'Played', count: 2 };
  const before = [{ ...PLAIN, count: 1 }, played, SIGNED];
  await call('collection:set-lots', { cardId, lots: before });
  const setCount = async (count, run) => {
    await call('collection:set-count', { cardId, count, run, takesDetailed: true });
    return call('collection:lots', { cardId });
  };
  expect(await setCount(1, 'typing')).toEqual([{ ...SIGNED, count: 1 }]);
  expect(await setCount(12, 'typing')).toEqual([{ ...PLAIN, count: 8 }, played, SIGNED]);
  await takeStep(library, 'undo');
  expect(await call('collection:lots', { cardId })).toEqual(before);
  expect(await setCount(3)).toEqual([{ ...played, count: 1 }, SIGNED]);
});

test('the trade list never has more than is owned', async () => {
  const { call } = await openLibrary();
  const forTrade = async () => (await call('collection:view')).held[cardId].forTrade;
  await call('collection:set-lots', { cardId, lots: [SIGNED, { ...PLAIN, count: 2 }] });
  await call('collection:set-for-trade', { cardId, count: 3 });
  expect((await call('collection:lots', { cardId })).map(({ trade }) => trade)).toEqual([1, 2]);
  await call('collection:set-for-trade', { cardId, count: 9 });
  expect(await forTrade()).toBe(4);
  await call('collection:set-count', { cardId, count: 3 });
  expect(await forTrade()).toBe(3);
});

test('a window reads the cards page by page, and then only those that changed, also by Undo', async () => {
  const library = await openLibrary();
  const { call } = library;
  await call('collection:import', { source: { text: 'ID,Qty\n1R100,1\n1C2,1\n1R89,1' } });
  const first = await call('collection:view', { limit: 2 });
  const second = await call('collection:view', { limit: 2, after: first.next });
  expect([Object.keys(first.held), Object.keys(second.held), second.next]).toEqual([
    ['1C2', '1R89'],
    ['1R100'],
    null,
  ]);

  await call('collection:set-count', { cardId: '1U94', count: 2 });
  const added = await call('collection:changes', { since: first.revision });
  expect(added.cards).toMatchObject([['1U94', { copies: 2 }]]);
  await takeStep(library, 'undo');
  expect((await call('collection:changes', { since: added.revision })).cards).toEqual([['1U94', null]]);

  const text = `Name,Qty\n${Array.from({ length: 1100 }, (_, n) => `Proxy ${n},1`).join('\n')}`;
  await call('collection:import', { source: { text } });
  expect(await call('collection:changes', { since: added.revision })).toBeNull();
});

test('a collection belongs to the game of its catalogue, which offers it', async () => {
  const library = await openLibrary();
  library.write(ORCHARD);
  await library.import('orchard');
  const { call, context } = library;
  const offered = async (gameId) =>
    (await context.parts('offers'))
      .flatMap((offers) => offers(context, { gameId }))
      .filter(({ tool }) => tool === 'collection');
  const gameId = gameOfItem(context.store, 'games', 'orchard');
  const [{ action }] = await offered(gameId);
  const { route } = await call(action.call, action.input);
  await call(action.call, action.input);
  expect(await offered(gameId)).toMatchObject([{ action: { route } }]);
  expect(await offered('lotr')).toMatchObject([{ title: 'My collection' }]);
  expect(await offered(null)).toEqual([]);
  await call('collection:set-count', { cardId, count: 2 });
  expect(await offered(null)).toMatchObject([
    { purpose: 'continue', detail: 'Collection, 2 copies of 1 card' },
  ]);
});

test('emptying the Bin takes a catalogue of the user’s own with its last collection', async () => {
  const library = await openLibrary();
  const { call } = library;
  const first = await call('collection:create', { name: 'Woodland' });
  const second = await call('collection:create', { name: 'Spares', catalogueId: 'own-woodland' });
  const erase = async (id) => {
    await call('library:remove', { kind: 'collections', id });
    await library.cli('bin', 'empty');
    return (await call('collection:catalogues')).some((catalogue) => catalogue.id === 'own-woodland');
  };
  expect([await erase(first), await erase(second)]).toEqual([true, false]);
});
