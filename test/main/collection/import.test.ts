import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importJob } from '#main/collection/import.ts';
import { phrase } from '#test/support/arbitraries.ts';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { ORCHARD } from '#test/support/samples.ts';
import { linesIn, PLAIN, takeStep } from './helpers.ts';

/** Imports text as a file. Cards that were kept as typed show in `counts` in quotation marks. */
async function imported(text) {
  const library = await openLibrary({ starter: true });
  const [file] = library.write({ 'cards.csv': text });
  const report = await library.call('collection:import', { source: { path: file } });
  const held = await library.call('collection:counts');
  const counts = Object.entries(held).map(([id, count]) => [id.replace(/^~\s*(.*?)\s*$/s, '"$1"'), count]);
  return { library, report, counts: Object.fromEntries(counts), codes: codes(report) };
}

test.each([
  ...[
    '1R89',
    '1r089',
    '1 R 89',
    '01R089',
    '1_89',
    '1-89',
    'LOTR01089',
    'LOTR-EN01089',
    '01089',
    '1089',
    'FotR 89',
  ].map((id) => `ID,Qty\n${id},2`),
  'Set,Number,Count\n1,89,2',
  'Set,Card #,Count\n01,089,2',
  'Set #,Rarity,No.,Owned\n1,R,89,2.0',
  'Expansion;Number;Have\nFellowship of the Ring;R89;2x',
  'Set,Number,Qty\nSet 1,89/365,2',
  'Card Number,Qty\n1R89,2',
  'Card,Qty\n1R89,2',
  'Card,Qty\n1R89 Aragorn,2',
  'ID,Name,Qty\n1R89,"Aragron| Ranger of the North",2',
  'My cards\n\nAnzahl;Karte\n1;1R89\nAnzahl;Karte\n1;1R89',
  '1R89\t2',
  '2,1R89',
  '1R89 x2',
  '2x Aragorn, Ranger of the North (1R89)',
  '1R89\n1R89',
])('%j is two of 1R89, without a doubt', async (text) => {
  const { counts, codes, report } = await imported(text);
  expect([counts, codes, report.copies]).toEqual([{ '1R89': 2 }, [], 2]);
});

test.each([
  ['9R+1', '9R+1'],
  ['9r1', '9R+1'],
  ['1R1T', '1R1T'],
  ['LOTR01001T', '1R1T'],
  ['11RF1', '11RF1'],
  ['11F1', '11RF1'],
  ['12O1', '12O1'],
  ['12_195', '12O1'],
  ['v1r39', 'V1R39'],
  ['V2 13', 'V2_13'],
  ['51_5', '1C5'],
  ['0P90', '0P90'],
  ['15C60D', '15C60D'],
  ['eregions trails', '1C104'],
  ['Bill the Pony (P)', '0P2'],
])('%s is %s', async (text, id) => {
  expect(await imported(`Card,Qty\n${text},1`)).toMatchObject({ counts: { [id]: 1 }, codes: [] });
});

test.each([
  ['ID,Qty\n15U188,1', { '15S188': 1 }, 'rarity-differs'],
  ['Set,Rarity,Number,Qty\n17,U,47,1', { '17C47': 1 }, 'rarity-differs'],
  ['Title,Subtitle,Qty\nAragorn,Ranger of the North,1', { '1R89': 1 }, 'several-printings'],
  ['Name,Qty\nAragorn,1', { '"Aragorn"': 1 }, 'ambiguous-card'],
  ['ID,Qty\n15C60,1', { '"15C60"': 1 }, 'ambiguous-card'],
  ['ID,Name,Qty\n1R89,Athelas,1', { '1R89': 1 }, 'name-differs'],
  ['ID,Name,Qty\n1089,Athelas,1', { '1U94': 1 }, 'name-only'],
  ['Name,Set,Qty\nAthelas,Mount Doom,1', { '1U94': 1 }, 'name-only'],
  ['ID,Qty\n1R999,1', { '"1R999"': 1 }, 'unknown-card'],
  ['ID,Qty\n90,1', { '"90"': 1 }, 'unknown-card'],
  ['ID,Qty\n1R89,\n1R90,x', { '1R90': 1 }, 'no-count'],
  ['ID,Qty\nTotal,3\n1R90,3', { '1R90': 3 }, 'no-card'],
  ['ID,Qty,Foil\n1R90,3,signed', { '1R90': 3 }, 'odd-foil'],
])('what was assumed in %j is reported at its line', async (text, counts, code) => {
  const result = await imported(text);
  expect([result.counts, result.codes]).toEqual([counts, [`warning ${code}:2`]]);
});

test('an id with its title alone is no contradiction, though another card has just that name', async () => {
  expect(await imported('ID,Name,Qty\nV3_88,Snowmane,1')).toMatchObject({ counts: { V3_88: 1 }, codes: [] });
});

test('a column headed # is the count, with a warning, unless it numbers the rows', async () => {
  expect(await imported('#,Card\n2,1R89')).toMatchObject({
    counts: { '1R89': 2 },
    codes: ['warning hash-column'],
  });
  expect((await imported('#,ID\n1,1R89\n2,1R90\n3,1C2')).counts).toEqual({ '1R89': 1, '1R90': 1, '1C2': 1 });
});

test.each(['ID,Regular,Foil\n1R89,2,1', 'ID,Qty,Foil\n1R89,2,\n1R89,,1'])(
  '%j has two plain copies and a foil',
  async (text) => {
    const { library } = await imported(text);
    expect(await library.call('collection:lots', { cardId: '1R89' })).toEqual([
      { ...PLAIN, count: 2 },
      { ...PLAIN, count: 1, foil: true },
    ]);
  },
);

test('a set tells printings of one name apart', async () => {
  const { counts, codes } = await imported('Name,Set,Qty\nPathfinder,The Two Towers,1\nPathfinder,1,2');
  expect([counts, codes]).toEqual([{ '4C129': 1, '1C110': 2 }, []]);
});

test.each([
  ...['many', 'n/a', '-1', '2.5', '1.000', '"1,000"', '1000000'].map((count) => [
    `ID,Qty\n1R90,1\n1R89,${count}`,
    'bad-row:3',
  ]),
  ['Qty,Name\n1,Athelas\n2,Aragorn, King in Exile', 'bad-row:3'],
  ['ID,Qty\n"1R89,2', 'bad-table:2'],
  ['Qty,Price\n1,2', 'no-card-column'],
  ['PK\x03\x04\0\0', 'not-a-table'],
  ['<?xml version="1.0"?><Deck/>', 'not-a-table'],
  [' \n', 'empty'],
])('%j is refused, and replaces nothing', async (text, code) => {
  const library = await openLibrary({ starter: true });
  await library.call('collection:set-count', { cardId: '1C2', count: 1 });
  const [file] = library.write({ 'cards.csv': text });
  for (const options of [['--replace'], ['--name', 'Attic']]) {
    const report = await library.cli('collection', 'import', file, ...options);
    expect([report.code, codes(report)]).toEqual([2, [`error ${code}`]]);
  }
  expect(await library.call('collection:counts')).toEqual({ '1C2': 1 });
  expect(await library.call('collection:list')).toHaveLength(1);
});

test('rows that are alike become one lot, and foils may have a column of their own', async () => {
  const { library } = await imported('ID,Have,Foil,Binder\n1R89,1,2,Red\n1R89,2,,Red\n1_89*,1,,Blue');
  expect(await library.call('collection:lots', { cardId: '1R89' })).toEqual([
    { ...PLAIN, count: 3, location: 'Red' },
    { ...PLAIN, count: 2, location: 'Red', foil: true },
    { ...PLAIN, count: 1, location: 'Blue', foil: true },
  ]);
});

test('an import adds unless it replaces, which keeps the want list and can be undone', async () => {
  const { library } = await imported('ID,Qty,Want\n1R89,2,\n1R90,0,3');
  const [file] = library.write({ 'more.csv': 'ID,Qty\n1C2,1' });
  await library.cli('collection', 'import', file);
  await library.cli('collection', 'import', file);
  expect(await library.call('collection:counts')).toEqual({ '1R89': 2, '1C2': 2 });
  await library.cli('collection', 'import', file, '--replace');
  expect(await library.call('collection:counts')).toEqual({ '1C2': 1 });
  expect((await library.call('collection:view')).held['1R90'].wanted).toBe(3);
  expect(await takeStep(library, 'undo')).toBe('importing more.csv');
  expect(await library.call('collection:counts')).toEqual({ '1R89': 2, '1C2': 2 });
});

test('a cancelled import changes nothing', async () => {
  const library = await openLibrary({ starter: true });
  let isCancelled = false;
  const progress = { report: (done) => (isCancelled = done > 0), isCancelled: () => isCancelled };
  const order = {
    collectionId: 'default',
    source: { text: `ID,Qty\n${'1R89,1\n'.repeat(3000)}` },
    mode: 'add',
  };
  expect(await importJob.run(library.context, order, progress)).toBeNull();
  expect(await library.call('collection:counts')).toEqual({});
});

test('a complaint about every row is cut short, and still counted', async () => {
  const library = await openLibrary({ starter: true });
  const report = await library.call('collection:preview', {
    source: { text: `ID,Qty\n${'1R89,many\n'.repeat(150)}` },
  });
  expect([report.problems.length, report.problems.at(-1).message]).toEqual([
    101,
    expect.stringContaining('50 more rows'),
  ]);
});

test('an export reads back the same, with every detail, typed card and want', async () => {
  const library = await openLibrary({ starter: true });
  const text = fc.oneof(
    fc.constant(''),
    phrase,
    phrase.map((start) => `=${start},\n${start}`),
  );
  const details = fc.record({
    foil: fc.boolean(),
    condition: text,
    language: text,
    location: text,
    note: text,
    variant: text,
    paid: text,
    extra: fc.dictionary(fc.constantFrom('Tags', 'Added', 'Owned'), phrase),
  });
  const typed = fc.record({
    code: fc.constantFrom('', 'X-1'),
    name: phrase.map((name) => `Proxy ${name}`),
    set: text,
    number: fc.constant(''),
  });
  const card = fc.oneof(fc.constantFrom('1R89', '1R89T', '9R+1', '15C60D', 'V2_13', '11RF1'), typed);
  const addition = fc.record({
    card,
    count: fc.integer({ min: 1, max: 2000 }),
    to: fc.oneof(details, fc.constant('want-list')),
  });
  const contents = async (collectionId) => {
    const { held } = await library.call('collection:view', { collectionId });
    const cards = Object.keys(held).sort();
    return Promise.all(
      cards.map(async (cardId) => [
        cardId,
        held[cardId],
        await library.call('collection:lots', { collectionId, cardId }),
      ]),
    );
  };
  let made = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(addition, { minLength: 1 }), async (additions) => {
      const [name, copy] = [`first-${++made}`, `copy-${made}`];
      await library.call('collection:create', { name, catalogueId: 'lotr' });
      for (const added of additions) await library.call('collection:add', { collectionId: name, ...added });
      const { written } = await library.cli('collection', 'export', library.at('out.csv'), '--name', name);
      await library.cli('collection', 'import', written[0], '--name', copy);
      expect(await contents(copy)).toEqual(await contents(name));
    }),
    { numRuns: 8 },
  );
}, 60_000);

test('every printing reads back from an export as itself', async () => {
  const library = await openLibrary({ starter: true });
  const { cards } = await library.call('collection:catalogue');
  const text = `ID,Qty\n${cards.map(({ id }) => `${id},1`).join('\n')}`;
  await library.call('collection:import', { source: { text } });
  await library.cli('export', 'collections', 'default', library.at('all.csv'));
  const report = await library.cli('collection', 'import', library.at('all.csv'), '--name', 'Copy');
  expect(report.problems).toEqual([]);
  expect(await library.call('collection:counts', { collectionId: 'copy' })).toEqual(
    Object.fromEntries(cards.map(({ id }) => [id, 1])),
  );
});

test('a randomizer game is a catalogue, and its collection outlives it', async () => {
  const library = await openLibrary({ starter: true });
  const [file] = library.write({ 'fruit.csv': 'Name,Set,Qty\nPlum,bushes,2\napple,,1', ...ORCHARD });
  await library.import('orchard');
  const report = await library.cli('collection', 'import', file, '--name', 'Fruit', '--catalogue', 'orchard');
  expect([report.problems, await library.call('collection:counts', { collectionId: 'fruit' })]).toEqual([
    [],
    { plum: 2, apple: 1 },
  ]);
  expect((await library.cli('list', 'collections')).items.map(({ id }) => id)).toEqual(['fruit', 'default']);

  await library.call('library:remove', { kind: 'games', id: 'orchard' });
  expect((await library.call('collection:catalogue', { collectionId: 'fruit' })).cards).toEqual([]);
  await library.cli('collection', 'export', library.at('out.csv'), '--name', 'fruit');
  expect(fs.readFileSync(library.at('out.csv'), 'utf8')).toContain('2,plum,plum,trees');
});

test('a catalogue can be made from a file, and an unknown or other one is refused', async () => {
  const text = 'Name,Set,Number,Qty\nFox,Woods,1,2\nOwl,Woods,2,0\nFox,Winter,1,1';
  const library = await openLibrary({ starter: true });
  const [file] = library.write({ 'cards.csv': text });
  const run = (...options) => library.cli('collection', 'import', file, ...options);
  expect(await run('--name', 'Woodland', '--catalogue', 'new')).toMatchObject({
    code: 0,
    copies: 3,
    added: 3,
    problems: [],
  });
  expect(await run('--name', 'woodland')).toMatchObject({ added: 0, problems: [] });
  expect(codes(await run('--name', 'Woodland', '--catalogue', 'lotr'))).toEqual(['error other-catalogue']);
  expect(codes(await run('--name', 'Other', '--catalogue', 'chess'))).toEqual(['error not-found']);
  library.write({ 'cards.csv': 'Name,Qty\nFox,1\nHare,1\nhare,1' });
  const vague = await run('--name', 'Woodland');
  expect([vague.added, codes(vague)]).toEqual([1, ['warning ambiguous-card:2']]);
  const { sets, cards } = await library.call('collection:catalogue', { collectionId: 'woodland' });
  expect([sets.length, cards.map(({ name }) => name)]).toEqual([2, ['Fox', 'Owl', 'Fox', 'Hare']]);
});

test('dropped files find their catalogue, and do not come in twice', async () => {
  const library = await openLibrary({ starter: true });
  library.write({
    ...ORCHARD,
    'a.csv': 'ID,Owned\n1R89,2',
    'b.csv': 'ID,Owned\n1R90,1',
    'c.csv': 'Name,Have\nplum,1',
    'd.csv': 'Name,Have\nFox,1',
  });
  await library.import('orchard');
  const drop = async (...names) =>
    (await library.import(...names)).imported.map(({ outcome, id }) => `${outcome} ${id}`);
  expect(await drop('a.csv', 'b.csv', 'c.csv', 'd.csv')).toEqual([
    'added default',
    'added b',
    'added c',
    'added d',
  ]);
  expect((await library.call('collection:list')).map(({ catalogueId }) => catalogueId)).toEqual([
    'lotr',
    'lotr',
    'orchard',
    'own-d',
  ]);
  library.write({ 'b.csv': 'ID,Owned\n1R90,4' });
  expect(await drop('a.csv', 'b.csv')).toEqual(['unchanged default', 'updated b']);
  expect(await library.call('collection:counts')).toEqual({ '1R89': 2 });
  expect(await library.call('collection:counts', { collectionId: 'b' })).toEqual({ '1R90': 4 });
});

test('a newer file keeps clear of edits, and what it replaces is in the Bin', async () => {
  const library = await openLibrary({ starter: true });
  const drop = async (count) => {
    library.write({ 'woods.csv': `Name,Have\nFox,${count}` });
    return (await library.import('woods.csv')).imported[0];
  };
  await drop(1);
  expect(await drop(2)).toMatchObject({ id: 'woods', outcome: 'updated' });
  const [replaced] = (await library.cli('bin')).items;
  await library.cli('bin', 'restore', replaced.id);
  expect(await linesIn(library, 'woods')).toEqual(['1 Fox']);

  await library.call('collection:set-count', { collectionId: 'woods', cardId: '~\tFox\t\t', count: 7 });
  expect(await drop(3)).toMatchObject({ id: 'woods-2', title: 'woods 2', conflict: 'kept-both' });
  expect(await drop(4)).toMatchObject({ id: 'woods-2', outcome: 'updated' });
  expect([await linesIn(library, 'woods'), await linesIn(library, 'woods-2')]).toEqual([
    ['7 Fox'],
    ['4 Fox'],
  ]);
});
