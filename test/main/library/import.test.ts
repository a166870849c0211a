import fs from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { importPaths } from '#main/library/import.ts';
import { installStarter } from '#main/library/starter.ts';
import { putSetting } from '#main/store/settings.ts';
import { DEFAULT_COLLECTION } from '#shared/calls/collection.ts';
import { codes, textOf } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { dck, modulePlist, ORCHARD } from '#test/support/samples.ts';

const DECK = dck(['1R89', 2, 'FellowShip']);
const MODULE = modulePlist([{ title: 'Fish', type: 'textbox' }]);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const outcomes = ({ imported }) => imported.map(({ outcome, kind, id }) => `${outcome} ${kind}/${id}`);
/** Without the two that every library has. */
const listed = async (library) =>
  (await library.call('library:list'))
    .flatMap(({ items }) => items.map(({ id }) => id))
    .filter((id) => id !== DEFAULT_COLLECTION && id !== 'lotr');

test.each(['folder', 'zip'])(
  'a %s brings in everything good, and again without doubling it',
  async (kind) => {
    const library = await openLibrary();
    const files = {
      ...ORCHARD,
      'Gondor.dck': DECK,
      'harbour.plist': MODULE,
      'Cut.dck': DECK.slice(0, -20),
      'notes.txt': 'hi',
      '.DS_Store': 'x',
      '__MACOSX/._Gondor.dck': 'x',
    };
    const inside = Object.fromEntries(Object.entries(files).map(([name, text]) => [`in/${name}`, text]));
    library.write(kind === 'zip' ? { in: zipOf(inside) } : inside);

    const first = await library.import('in');
    expect(outcomes(first)).toEqual(['added games/orchard', 'added decks/gondor', 'added modules/harbour']);
    expect(first.problems).toMatchObject([
      { severity: 'error', file: expect.stringContaining('Cut.dck'), line: 5 },
      { severity: 'warning', file: expect.stringContaining('notes.txt') },
    ]);
    expect(outcomes(await library.import('in'))).toEqual([
      'unchanged games/orchard',
      'unchanged decks/gondor',
      'unchanged modules/harbour',
    ]);
    expect(await listed(library)).toEqual(['orchard', 'gondor', 'harbour']);
  },
);

test('content decides the format, whatever the extension', async () => {
  const library = await openLibrary();
  library.write({ 'Gondor.txt': DECK, 'harbour.dck': MODULE });
  expect(outcomes(await library.import('Gondor.txt', 'harbour.dck'))).toEqual([
    'added decks/gondor',
    'added modules/harbour',
  ]);
});

test.each([
  ['a missing file', {}, 'error not-found'],
  ['an unknown file', { in: 'hello' }, 'error unknown-format'],
  ['a folder with nothing in it', { 'in/.DS_Store': '' }, 'error nothing-found'],
  ['a zip cut short', { in: zipOf({ 'a.dck': DECK }).subarray(0, 60) }, 'error bad-zip'],
  [
    'a zip with one byte changed',
    { in: Buffer.from(zipSync({ 'a.dck': Buffer.from(DECK) }, { level: 0 })).fill('7', 150, 151) },
    'error bad-zip',
  ],
  ['an entry that leads out of its zip', { in: zipOf({ '../a.dck': DECK }) }, 'error unsafe-path'],
  [
    'a zip of too many entries',
    { in: zipOf(Object.fromEntries(Array.from({ length: 50_001 }, (_, n) => [`${n}/`, '']))) },
    'error limit',
  ],
])('%s is refused and changes nothing', async (_what, files, code) => {
  const library = await openLibrary();
  library.write(files);
  expect(codes(await library.import('in'))).toEqual([code]);
  expect(await listed(library)).toEqual([]);
});

test('a file over the limit is refused with the limit named', async () => {
  const library = await openLibrary();
  fs.truncateSync(library.write({ 'big.dck': DECK })[0], 65 * 2 ** 20);
  expect((await library.import('big.dck')).problems).toMatchObject([
    { code: 'limit', message: expect.stringContaining('is 1 MiB') },
  ]);
});

test('a link that leads in a circle is followed once', async () => {
  const library = await openLibrary();
  library.write({ 'in/Gondor.dck': DECK });
  fs.symlinkSync(library.at('in'), library.at('in/again'), 'junction');
  expect(outcomes(await library.import('in'))).toEqual(['added decks/gondor']);
});

test('a cancelled import keeps what had come in, and says so', async () => {
  const library = await openLibrary();
  let done = 0;
  const progress = { report: (count) => (done = count), isCancelled: () => done === 2 };
  const report = await importPaths(
    library.context,
    library.write({ 'a.dck': DECK, 'b.dck': DECK, 'c.dck': DECK }),
    { progress },
  );
  expect([report.cancelled, await listed(library)]).toEqual([true, ['a', 'b']]);
});

test('untouched items export byte for byte', async () => {
  const library = await openLibrary();
  library.write({ ...ORCHARD, 'Gondor.dck': DECK, 'harbour.plist': MODULE });
  await library.import('orchard', 'Gondor.dck', 'harbour.plist');
  for (const args of [
    ['decks', 'gondor', 'out.dck'],
    ['modules', 'harbour', 'out.plist'],
    ['games', 'orchard', 'out'],
    ['games', 'orchard', 'out.zip'],
  ]) {
    await library.cli('export', args[0], args[1], library.at(args[2]));
  }
  const read = (name) => fs.readFileSync(library.at(name), 'utf8');
  const zipped = unzipSync(fs.readFileSync(library.at('out.zip')));
  expect([read('out.dck'), read('out.plist')]).toEqual([DECK, MODULE]);
  for (const [name, text] of Object.entries(ORCHARD))
    expect([read(`out/${name}`), textOf(zipped[name])]).toEqual([text, text]);
});

test('an id cannot steer an export out of its folder', async () => {
  const library = await openLibrary();
  library.write({ 'in/__game.xml': ORCHARD['orchard/en/__game.xml'].replace('"orchard"', '"../up"') });
  await library.import('in');
  expect((await library.cli('export', 'games', '../up', library.at('out'))).written).toEqual([
    library.at('out/_._up/en/__game.xml'),
  ]);
});

test('removing can be undone, and leaves the file alone', async () => {
  const library = await openLibrary();
  library.write({ 'Gondor.dck': DECK });
  await library.import('Gondor.dck');
  await library.call('library:remove', { kind: 'decks', id: 'gondor' });
  expect([await listed(library), fs.existsSync(library.at('Gondor.dck'))]).toEqual([[], true]);
  await library.call('library:restore', { kind: 'decks', id: 'gondor' });
  expect(await listed(library)).toEqual(['gondor']);
});

test('a newer starter library leaves alone what the user changed or removed', async () => {
  const library = await openLibrary({ starter: true });
  const { store } = library.context;
  library.write({
    'mine.plist': modulePlist([{ title: 'House rule', type: 'textbox' }], [], {
      name: 'Agricola',
      author: 'Sideboard',
    }),
  });
  await library.import('mine.plist');
  await library.call('library:remove', { kind: 'games', id: 'dominion' });
  await store.write([], () =>
    ['games', 'modules'].map((name) => putSetting(store, `starter-${name}`, 'older')),
  );
  await installStarter(library.context);
  expect((await library.cli('list', 'games')).items.map(({ id }) => id)).not.toContain('dominion');
  expect((await library.cli('score', 'agricola')).lines).toEqual([{ title: 'House rule', points: 0 }]);
});

test('one deck opens in its window, and anything else ends in a report', async () => {
  const library = await openLibrary();
  const [deck, module] = library.write({ 'Gondor.dck': DECK, 'harbour.plist': MODULE });
  await library.call('library:open', { paths: [deck] });
  expect(library.desk).toMatchObject({ shown: [{ tool: 'decks', path: ['gondor'] }], told: [] });
  await library.call('library:open', { paths: [module] });
  expect(library.desk.told).toMatchObject([{ type: 'import-report' }]);
});

test('a call with bad input never reaches its handler', async () => {
  const library = await openLibrary();
  await expect(library.call('library:open', { paths: 'one' })).rejects.toThrow(/bad input \(paths/);
  await expect(library.call('library:format-disk')).rejects.toThrow(/no call/);
});
