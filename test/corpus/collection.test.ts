import path from 'node:path';
import { expect, test } from 'vitest';
import { sum } from '#shared/core/numbers.ts';
import { openLibrary } from '../support/library.ts';
import { lotsIn } from '../main/collection/helpers.ts';
import { corpusFiles } from './corpus.ts';

test('a hobby project’s starter list comes in whole, by its numbers, despite its spelling', async () => {
  const library = await openLibrary();
  const report = await library.cli('collection', 'import', corpusFiles('lotr/csv')[0]);
  expect(report).toMatchObject({ code: 0, copies: 60, typed: 0 });
  expect(await library.call('collection:counts')).toMatchObject({ '1C2': 1, '1P365': 2, '1C349': 1 });
});

test('in the Lackey-style list, only the cards that were never tournament cards are kept as typed', async () => {
  const library = await openLibrary();
  const file = corpusFiles('lotr/card-lists').find((name) => name.endsWith('CardData.csv'));
  expect(await library.cli('collection', 'import', file, '--one-each')).toMatchObject({
    code: 0,
    copies: 3502,
    cards: 3502,
    typed: 56,
  });
});

const exportOf = (name) => corpusFiles('collections').find((file) => path.basename(file) === `${name}.csv`);
const ALIKE = [
  'archidekt',
  'cardkingdom',
  'deckbox',
  'dragonshield',
  'manabox',
  'moxfield',
  'mtggoldfish',
  'mtgo',
  'tcgplayer',
  'topdecked',
];
const WITH_PRICES = ['archidekt', 'deckbox', 'dragonshield', 'manabox', 'moxfield', 'topdecked'];
const PLACES = { dragonshield: 'Imported', 'dragonshield-real-export': 'Test' };

test.each([
  ...ALIKE.map((name) => [name, 30, 5]),
  ['archidekt-real-export', 43, 8],
  ['dragonshield-real-export', 42, 8],
  ['mtggoldfish-real-export', 29, 7],
])('%s has %i copies, %i of them foil, with their sets and places', async (name, copies, foils) => {
  const library = await openLibrary();
  const { imported, problems } = await library.import(exportOf(name));
  expect([imported, problems]).toMatchObject([[{ kind: 'collections', id: name }], []]);

  const lots = await lotsIn(library, name);
  const countOf = (some) => sum(some.map(({ count }) => count));
  expect([countOf(lots), countOf(lots.filter(({ foil }) => foil))]).toEqual([copies, foils]);
  expect(lots.filter(({ set, location }) => !set || location !== (PLACES[name] ?? ''))).toEqual([]);
  expect(lots.find((lot) => lot.name === 'Lightning Bolt' && lot.number !== '83').set).toMatch(
    /^(M11|Magic 2011)$/,
  );
  if (WITH_PRICES.includes(name))
    expect(lots.find(({ foil, count }) => foil && count === 2).paid).toMatch(/^\$?0\.20$/);

  await library.cli('collection', 'export', library.at('out.csv'), '--name', name);
  await library.cli('collection', 'import', library.at('out.csv'), '--name', 'copy', '--catalogue', 'new');
  expect(await lotsIn(library, 'copy')).toEqual(lots);
});

test('Cardmarket’s export, which has only product numbers, is refused', async () => {
  const library = await openLibrary();
  const { imported, problems } = await library.import(exportOf('cardmarket-real-export'));
  expect([imported, problems]).toMatchObject([[], [{ message: expect.stringContaining('names no cards') }]]);
});
