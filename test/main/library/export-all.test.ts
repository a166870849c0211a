import fs from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withSafeNames } from '#main/library/export.ts';
import { codes, textOf } from '#test/support/files.ts';
import { fillLibrary } from '#test/support/items.ts';
import { openLibrary } from '#test/support/library.ts';
import { MARKUP } from '#test/support/samples.ts';

async function exported(mark) {
  const library = await openLibrary();
  await fillLibrary(library, mark);
  library.desk.picks = library.at('all.zip');
  const { problems } = await library.call('library:export-all');
  const files = Object.entries(unzipSync(fs.readFileSync(library.at('all.zip'))));
  return {
    library,
    problems,
    files: Object.fromEntries(files.map(([name, bytes]) => [name, textOf(bytes)])),
  };
}

test('everything is exported, and what a format cannot hold is in the records', async () => {
  const { files, problems } = await exported('');
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining([
      'Games/orchard/en/trees.xml',
      'Decks/Gondor.dck',
      'Card lists/Our list.txt',
      'Collections/Birds.csv',
      'Collections/My collection.csv',
      'Score modules/harbour.plist',
      'Game packages/hands/METADATA',
      'Records/Matches.json',
      'Campaigns/moor.xml',
    ]),
  );
  expect(problems).toMatchObject([{ severity: 'warning', file: 'Decks/Gondor', message: /Tengwar/ }]);
  expect(JSON.parse(files['Records/Decks.json'])).toMatchObject([
    {
      tags: ['Lent'],
      formatCode: 'movie',
      cards: [{ id: '1R89' }, { id: '1R1T' }],
      versions: [{ name: 'First' }],
    },
  ]);
  expect(files['Records/Plays/Harbour.csv']).toMatch(
    /,Harbour,Red,2,7,Rain,,7,.*\r\n.*,Harbour,Blue,1,9,Rain,,9,/,
  );
  expect(files['Records/Draws/Orchard.csv']).toContain(',yes,"Apple, plum",,Close');
  expect(JSON.parse(files['Records/Open score sheets.json'])).toMatchObject([{ notes: 'Rain' }]);
  expect(JSON.parse(files['Records/Own catalogues.json'])).toMatchObject([
    { cards: [{ code: '007', detail: 'Wader' }] },
  ]);
  expect(JSON.parse(files['Records/Randomizer options.json'])).toMatchObject([
    { game: 'meadow' },
    { game: 'orchard', presets: [{ title: 'Cheap' }] },
  ]);
});

test('an empty library takes the export in, with markup and formulas as the text they were', async () => {
  const { library, files } = await exported(MARKUP);
  for (const [name, text] of Object.entries(files)) {
    expect(name).not.toMatch(/[<>"]/);
    if (/\.(xml|dck|plist|html|svg)$/.test(name)) expect(text).not.toContain('<img');
    if (name.endsWith('.csv')) expect(text).not.toMatch(/(^|,)"?=/m);
  }

  const empty = await openLibrary();
  const { imported, problems } = await empty.import(library.at('all.zip'));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const ofKind = (wanted) => imported.filter(({ kind }) => kind === wanted);
  expect(
    ['games', 'decks', 'card-lists', 'collections', 'modules', 'packages'].map((kind) => ofKind(kind).length),
  ).toEqual([2, 1, 1, 2, 1, 1]);
  expect([ofKind('games').find(({ id }) => id === 'orchard').title, ofKind('modules')[0].title]).toEqual([
    `${MARKUP}Orchard`,
    `${MARKUP}Harbour`,
  ]);
  expect((await empty.call('decks:get', { deckId: ofKind('decks')[0].id })).deck.notes).toBe(
    `${MARKUP}Bid low`,
  );
  const collectionId = ofKind('collections').find(({ title }) => title.startsWith('My')).id;
  expect(await empty.call('collection:lots', { collectionId, cardId: '1R89' })).toMatchObject([
    { note: `${MARKUP}Signed` },
  ]);
});

test('the command writes a new folder, and leaves one that has files alone', async () => {
  const library = await openLibrary();
  await library.call('decks:create');
  await library.call('decks:create');
  expect(await library.cli('export-all', library.at('out'))).toMatchObject({
    code: 0,
    written: [library.at('out')],
  });
  expect(fs.readdirSync(library.at('out/Decks'))).toEqual(['Untitled deck (2).dck', 'Untitled deck.dck']);
  expect(codes(await library.cli('export-all', library.at('out')))).toEqual(['error not-empty']);
});

test('names that a file system would refuse or confuse are changed', () => {
  const names = ['a.dck', 'A.dck', 'a (2).dck', 'con.dck', 'b', 'b', `${'王'.repeat(100)}.dck`];
  expect(withSafeNames(names.map((name) => ({ parts: [name] }))).map(({ parts }) => parts[0])).toEqual([
    'a.dck',
    'A (2).dck',
    'a (2) (2).dck',
    'con_.dck',
    'b',
    'b (2)',
    `${'王'.repeat(40)}…${'王'.repeat(6)}.dck`,
  ]);
});
