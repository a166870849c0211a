// Collections on the catalogues of imported card games.
import { expect, test } from 'vitest';
import { gameOfItem } from '#main/library/games/items.ts';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { orchardPlugin, POKEMON, SCRYFALL } from '../cards/game-samples.ts';
import { linesIn, lotsIn, takeStep } from './helpers.ts';

const idOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

const EXPORT = `Quantity,Name,Set code,Set name,Collector number,Scryfall ID,Foil,Purchase price
1,Glutfuchs,XXX,Anderes,1,${idOf(7)},,2.50
2,Ember Fox,FDN,,012,,foil,
3,Tide Caller,,First Dawn,45/280,,,
4,Mild Miller,fdn,,30,,,
5,Mountain,,First Dawn,,,,
6,Goat Token,TFDN,,1,,,`;
const MATCHED = [
  '2 Ember Fox, First Dawn 12, foil',
  '4 Mild Miller // Moonlit Mauler, First Dawn 30',
  '3 Tide Caller, First Dawn 45',
  '5 Mountain, First Dawn 90',
];

async function withMagic() {
  const library = await openLibrary({ starter: true });
  const [cards, file] = library.write({ 'scryfall.json': SCRYFALL, 'binder.csv': EXPORT });
  const importInto = (catalogue) =>
    library.cli('collection', 'import', file, '--name', 't', '--catalogue', catalogue);
  await library.import(cards);
  return { library, file, importInto };
}

test('rows match by id, by set and number, or by name in a set', async () => {
  const { library, importInto } = await withMagic();
  expect(codes(await importInto('magic'))).toEqual(['warning name-differs:2', 'warning unknown-card:7']);
  expect(await linesIn(library, 't')).toEqual([
    ...MATCHED,
    '1 Ember Fox, Late Dusk 7',
    '6 Goat Token, TFDN 1',
  ]);
  expect((await lotsIn(library, 't'))[4]).toMatchObject({
    cardId: idOf(7),
    paid: '2.50',
    extra: { 'Listed as': 'Glutfuchs Anderes 1' },
  });
});

test('a dropped export finds its game', async () => {
  const { library, file } = await withMagic();
  await library.import(file);
  expect(await library.call('collection:list')).toContainEqual({
    id: 'binder',
    name: 'binder',
    catalogueId: 'magic',
  });
  expect(await library.call('collection:last-used')).toBe('binder');
});

test('a collection moves onto a game with all its lots and wants, and Undo moves it back', async () => {
  const { library, importInto } = await withMagic();
  const { call, context } = library;
  await importInto('new');
  const before = await lotsIn(library, 't');
  const { cardId } = before.find(({ name }) => name === 'Tide Caller');
  await call('collection:set-wanted', { collectionId: 't', cardId, count: 2 });
  const catalogues = async () => (await call('collection:catalogues')).map(({ id }) => id);

  expect(await library.cli('collection', 'move', 'magic', '--name', 't')).toMatchObject({
    matched: 5,
    typed: 1,
  });
  expect(await linesIn(library, 't')).toEqual([
    ...MATCHED,
    '1 Ember Fox, Late Dusk 7',
    '6 Goat Token, TFDN 1',
  ]);
  expect((await call('collection:view', { collectionId: 't' })).held[idOf(45)].wanted).toBe(2);
  expect(gameOfItem(context.store, 'collections', 't')).toBe(
    gameOfItem(context.store, 'card-games', 'magic'),
  );
  expect(await catalogues()).not.toContain('own-t');

  await takeStep(library, 'undo', 't');
  expect(await lotsIn(library, 't')).toEqual(before);
  expect(await call('collection:own-cards', { catalogueId: 'own-t' })).toHaveLength(6);
  expect(gameOfItem(context.store, 'collections', 't')).toBe('t');
});

test('a checklist outlasts the move of its collection', async () => {
  const { library, importInto } = await withMagic();
  await importInto('new');
  await library.call('collection:import', {
    collectionId: 't',
    source: { text: 'Name\nOwl' },
    mode: 'catalogue',
  });
  await library.call('collection:move', { collectionId: 't', catalogueId: 'magic' });
  expect(await library.call('collection:own-cards', { catalogueId: 'own-t' })).toHaveLength(7);
});

test.each([
  ['Qty,Name,Set,Number\n2,Sproutle,sv1,001/198', { 'sv1-1': 2 }],
  ['Qty,ID\n2,sv1-2', { 'sv1-2': 2 }],
])('%j finds its Pokémon card', async (text, counts) => {
  const library = await openLibrary({ starter: true });
  await library.import(...library.write({ 'sv1.json': POKEMON }));
  const collectionId = await library.call('collection:create', { name: 't', catalogueId: 'pokemon' });
  expect(await library.call('collection:import', { collectionId, source: { text } })).toMatchObject({
    problems: [],
  });
  expect(await library.call('collection:counts', { collectionId })).toEqual(counts);
});

test('in a game whose list has no numbers, the name and the set are enough, and the number is kept', async () => {
  const library = await openLibrary({ starter: true });
  library.write({ ...orchardPlugin(), 'mine.csv': 'Qty,Name,Set,Number\n2,Pippin,Spring,14' });
  await library.import('orchard');
  await library.cli('collection', 'import', library.at('mine.csv'), '--name', 't', '--catalogue', 'new');
  expect(await library.cli('collection', 'move', 'orchard', '--name', 't')).toMatchObject({
    matched: 1,
    typed: 0,
  });
  expect(await lotsIn(library, 't')).toMatchObject([
    { count: 2, extra: { 'Listed as': 'Pippin Spring 14' } },
  ]);
});
