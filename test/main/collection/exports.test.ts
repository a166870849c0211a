// Tables in the shapes that other programs export.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { linesIn, lotsIn, sampleFile, takeStep } from './helpers.ts';

async function importAsNew(file, ...options) {
  const library = await openLibrary({ starter: true });
  const path = file.includes('\n') ? library.write({ 'cards.csv': file })[0] : sampleFile(file);
  const report = await library.cli(
    'collection',
    'import',
    path,
    '--name',
    't',
    '--catalogue',
    'new',
    ...options,
  );
  return { library, report };
}

test.each([
  ['delver.csv', ['3 Tide Caller, DRT, foil', '4 Ember Fox, FDN'], []],
  [
    'total-and-foil.csv',
    ['2 Ember Fox, First Dawn', '1 Ember Fox, First Dawn, foil', '1 Tide Caller, First Dawn, foil'],
    [],
  ],
  [
    'count-and-foil-count.csv',
    ['4 Ember Fox, First Dawn', '1 Ember Fox, First Dawn, foil'],
    ['warning foils-apart:2'],
  ],
  [
    'dragonshield.csv',
    ['2 Ember Fox, First Dawn 12, Red binder', '1 Ember Fox, First Dawn 12, foil, Trades'],
    [],
  ],
  ['archidekt.csv', ['2 Ember Fox, Deep Roots 12', '1 Ember Fox, First Dawn 12'], []],
  ['manabox-list.csv', ['1 Ember Fox, First Dawn 12, Main'], ['warning in-a-list:3']],
  ['manabox.txt', ['1 Tide Caller, DRT 45, foil', '2 Ember Fox, FDN 12'], []],
  ['number-with-point.csv', ['3 Ember Fox, First Dawn 12'], []],
  ['Name,Total Qty,Foil Qty\nFox,3,1', ['2 Fox', '1 Fox, foil'], []],
  ['Name,Total Qty,Reg Qty,Foil Qty\nFox,9,2,0', ['2 Fox'], ['warning total-differs:2']],
  ['Name,Qty,Variant\nFox,1,Reverse Holo\nOwl,1,Non-Holo', ['1 Fox, foil', '1 Owl'], []],
  ['Azul\n7 Wonders\nCatan x2', ['1 7 Wonders', '1 Azul', '2 Catan'], []],
  ['Folder Name,Qty,Name,Number\nRed,2,Fox,12\nTotal,2,,12', ['2 Fox, 12, Red'], ['warning no-card:3']],
  ['2 Azul\n1 7 Wonders', ['1 7 Wonders', '2 Azul'], []],
])('%j comes in with its copies, sets, foils and places', async (file, lines, problems) => {
  const { library, report } = await importAsNew(file);
  expect([await linesIn(library, 't'), codes(report)]).toEqual([lines, problems]);
});

test('a count beside a count of foils can be said to include them', async () => {
  const { library, report } = await importAsNew('count-and-foil-count.csv', '--foils-included');
  expect(report).toMatchObject({ copies: 4, foils: 1, problems: [] });
  const order = { collectionId: 't', source: { path: sampleFile('count-and-foil-count.csv') } };
  const { problems } = await library.call('collection:preview', order);
  expect(problems[0].message).toMatch(/is 5 copies.*makes 4/);
  const roles = ['name', 'set', 'total', 'foilCount'];
  expect(await library.call('collection:preview', { ...order, roles })).toMatchObject({
    copies: 4,
    problems: [],
  });
});

test.each([
  ['cardmarket.csv', 'no-card-column', 'names no cards'],
  ['objectname,objectid,own,quantity,language\nOrchard Race,1,1,,', 'board-games', 'BoardGameGeek'],
  ['Name,Total Qty,Foil Qty\nFox,1,2', 'bad-row:2', '2 foils among 1'],
])('%j is refused', async (file, code, cause) => {
  const { library, report } = await importAsNew(file);
  expect([report.code, codes(report), report.problems[0].message]).toEqual([
    2,
    [`error ${code}`],
    expect.stringContaining(cause),
  ]);
  expect(await library.call('collection:list')).toHaveLength(1);
});

test('different names stay different cards, and no column is lost', async () => {
  const { library, report } = await importAsNew('pokemon.csv');
  expect(report).toMatchObject({ copies: 16, cards: 8, problems: [] });
  const second = await library.cli('collection', 'import', sampleFile('variant.csv'), '--name', 't');
  expect(second).toMatchObject({ added: 2, problems: [] });
  const lots = await lotsIn(library, 't');
  expect(lots.filter(({ number }) => ['58/102', '4/102'].includes(number))).toMatchObject([
    { name: 'Charizard', count: 1, variant: 'Unlimited', extra: { Rarity: 'Rare Holo', Price: '300' } },
    { name: 'Dark Charizard', count: 1 },
    { name: 'Pikachu', count: 2, variant: 'Unlimited', extra: { Rarity: 'Common', Price: '3.50' } },
    { name: 'Pikachu', count: 1, variant: '1st Edition', extra: { Rarity: 'Common', Price: '120' } },
    { name: 'Pikachu (Red Cheeks)', count: 5 },
  ]);
});

test.each([
  ['Nidoran ♀', 'Nidoran ♂'],
  ['Strike', 'Strike+'],
  ['Strike+', 'Strike'],
  ['Unown !', 'Unown ?'],
  ['Unown ?', 'Unown'],
])('%s and %s are two cards, also when one comes later', async (first, second) => {
  const { library } = await importAsNew(`Name,Qty\n${first},1`);
  const [file] = library.write({ 'more.csv': `Name,Qty\n${second},2\n${first.toUpperCase()},4` });
  await library.cli('collection', 'import', file, '--name', 't');
  expect((await linesIn(library, 't')).sort()).toEqual([`2 ${second}`, `5 ${first}`]);
});

test('prices are added up by currency, and one that could be read two ways is only kept', async () => {
  const { library, report } = await importAsNew(
    'Name;Qty;Paid;Currency\nFox;2;0,10;EUR\nOwl;1;€1.234,50;\nHare;3;$2;\nElk;1;1,000;\nBee;1;4.5;',
  );
  expect([report.paid, codes(report)]).toEqual([
    [
      { currency: 'EUR', amount: 1234.7 },
      { currency: '$', amount: 6 },
      { currency: null, amount: 4.5 },
    ],
    ['warning odd-price:5'],
  ]);
  expect((await lotsIn(library, 't')).find(({ name }) => name === 'Elk').paid).toBe('1,000');
});

test.each([
  'archidekt.csv',
  'dragonshield.csv',
  'manabox-list.csv',
  'pokemon.csv',
  'total-and-foil.csv',
  'Name,Owned,Have,Count,Card,Tradelist Count,Finish,__proto__\nFox,3,1,2,a,2,etched,=b',
])('all that was kept of %j is in the export, which reads back the same', async (file) => {
  const { library } = await importAsNew(file);
  await library.cli('collection', 'export', library.at('out.csv'), '--name', 't');
  await library.cli('collection', 'import', library.at('out.csv'), '--name', 'u', '--catalogue', 'new');
  const lots = await lotsIn(library, 't');
  expect(Object.keys(lots[0].extra)).not.toEqual([]);
  expect(await lotsIn(library, 'u')).toEqual(lots);
});

test('a file that only lists cards marks none as owned, unless it is said to', async () => {
  const text = 'Name\tSet\tImageFile\tText\nAthelas\t1\tLOTR01094\tHeals.';
  const { library, report } = await importAsNew(text);
  expect([report.copies, report.added, codes(report)]).toEqual([0, 1, ['warning no-count-in-list']]);
  const file = library.at('cards.csv');
  expect(codes(await library.cli('collection', 'import', file, '--replace'))).toEqual(['error card-list']);
  expect(await library.call('collection:takes-file', { path: file })).toBe(false);
  await library.cli('collection', 'import', file, '--one-each');
  expect(await library.call('collection:counts')).toEqual({ '1U94': 1 });
});

test('the preview takes any table with counts, and leaves board games and other files alone', async () => {
  const library = await openLibrary({ starter: true });
  const others = library.write({
    'bgg.csv': 'objectname,objectid,own,want,quantity,language\nAzul,1,1,0,,',
    'notes.txt': 'Hello',
  });
  const takes = (paths) => Promise.all(paths.map((path) => library.call('collection:takes-file', { path })));
  const samples = fs.readdirSync(sampleFile('')).map(sampleFile);
  expect(await takes(samples)).toEqual(samples.map(() => true));
  expect(await takes([...others, library.at('gone.csv')])).toEqual([false, false, false]);
});

test('a catalogue shows completion only once it has cards that were not owned', async () => {
  const { library } = await importAsNew('archidekt.csv');
  const shows = async () =>
    (await library.call('collection:catalogue-info', { collectionId: 't' })).showsCompletion;
  expect(await shows()).toBe(false);
  await library.call('collection:import', {
    collectionId: 't',
    source: { text: 'Name\nOwl' },
    mode: 'catalogue',
  });
  expect(await shows()).toBe(true);
  await takeStep(library, 'undo', 't');
  expect(await shows()).toBe(false);
});

test('undoing an import takes back the cards that it added to the catalogue', async () => {
  const { library } = await importAsNew('delver.csv');
  const names = async () =>
    (await library.call('collection:catalogue', { collectionId: 't' })).cards.map(({ name }) => name);
  await library.call('collection:import', {
    collectionId: 't',
    source: { text: 'Name,Qty\nOwl,1' },
    grows: true,
  });
  expect(await names()).toEqual(['Ember Fox', 'Tide Caller', 'Owl']);
  await takeStep(library, 'undo', 't');
  expect(await names()).toEqual(['Ember Fox', 'Tide Caller']);
  await takeStep(library, 'redo', 't');
  expect([await names(), await linesIn(library, 't')]).toEqual([
    expect.arrayContaining(['Owl']),
    expect.arrayContaining(['1 Owl']),
  ]);
});
