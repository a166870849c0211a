import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { isUuid } from '#shared/collection/card-lookup.ts';
import { sum } from '#shared/core/numbers.ts';
import { ProblemLog } from '#shared/core/problem.ts';
import { readTable } from '#shared/core/table.ts';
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

/** Archidekt's exports have each printing's Scryfall id, name, set and number, which is all that matching needs. */
function printingsAsScryfall() {
  const rows = ['archidekt', 'archidekt-real-export'].flatMap((name) =>
    readTable(fs.readFileSync(exportOf(name), 'utf8').replaceAll('\r', ''), new ProblemLog(name)).slice(1),
  );
  const cards = rows.map(({ cells }) => ({
    object: 'card',
    id: cells[11],
    name: cells[1],
    set: cells[9].toLowerCase(),
    set_name: cells[8],
    collector_number: cells[12],
  }));
  return JSON.stringify([...new Map(cards.map((card) => [card.id, card])).values()]);
}

test('each program’s export of one collection finds the same printings, at once or by a move', async () => {
  const library = await openLibrary();
  await library.import(...library.write({ 'scryfall.json': printingsAsScryfall() }));
  const countsOf = async (name, catalogue) => {
    const collectionId = `${name}-${catalogue}`;
    await library.cli(
      'collection',
      'import',
      exportOf(name),
      '--name',
      collectionId,
      '--catalogue',
      catalogue,
    );
    if (catalogue === 'new') await library.cli('collection', 'move', 'magic', '--name', collectionId);
    return library.call('collection:counts', { collectionId });
  };
  const expected = await countsOf('archidekt', 'magic');
  expect([sum(Object.values(expected)), Object.keys(expected).every(isUuid)]).toEqual([30, true]);
  for (const name of ALIKE) {
    if (name !== 'archidekt') expect(await countsOf(name, 'magic'), name).toEqual(expected);
    expect(await countsOf(name, 'new'), name).toEqual(expected);
  }

  const unmatched = async (name) =>
    Object.keys(await countsOf(name, 'magic')).flatMap((id) => (isUuid(id) ? [] : id));
  for (const name of ['archidekt', 'dragonshield', 'mtggoldfish'])
    expect(await unmatched(`${name}-real-export`), name).toEqual([]);
});
