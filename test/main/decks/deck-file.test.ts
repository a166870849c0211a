import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { dck } from '#test/support/samples.ts';

const ORIGINAL = dck(['1R89', 2, 'FellowShip', 'Waldläufer']);
const THEIRS = dck(['7C53', 4, 'Shadow']);

async function withDeck() {
  const library = await openLibrary();
  const [file] = library.write({ 'Gondor.dck': ORIGINAL });
  await library.import(file);
  const deck = (verb, input = {}) => library.call(`decks:${verb}`, { deckId: 'gondor', ...input });
  return {
    library,
    file,
    deck,
    journal: (verb) => library.call(`journal:${verb}`, { scope: 'decks/gondor' }),
    add: (id) => deck('edit', { edit: { kind: 'add', zone: 'free-peoples', id, copies: 1 } }),
    held: async () => (await deck('get')).deck.entries.map(({ id, quantity }) => `${quantity} ${id}`),
    onDisk: () => fs.readFileSync(file, 'utf8'),
  };
}

test('edits stay in the library until Save, which keeps the original', async () => {
  const { library, deck, add, onDisk } = await withDeck();
  await add('1R89');
  expect([onDisk(), await deck('get')]).toMatchObject([
    ORIGINAL,
    { edited: true, file: 'same', hasOriginal: false },
  ]);
  await deck('save', { how: 'save' });
  expect(onDisk()).toMatch(/<Quantity>3<.*Waldläufer/s);
  expect(await deck('get')).toMatchObject({ edited: false, file: 'same', hasOriginal: true });
  library.desk.picks = library.at('first.dck');
  await deck('export-original');
  expect(fs.readFileSync(library.desk.picks, 'utf8')).toBe(ORIGINAL);
});

test('Save includes an edit that was sent just before it', async () => {
  const { deck, add, onDisk } = await withDeck();
  await Promise.all([add('1C92'), deck('save', { how: 'save' })]);
  expect(onDisk()).toContain('1C92');
});

test('two Saves in quick succession do not take each other for another program', async () => {
  const { deck, add } = await withDeck();
  await add('1C92');
  const first = deck('save', { how: 'save' });
  const outcomes = await Promise.all([first, add('1C92').then(() => deck('save', { how: 'save' }))]);
  expect(outcomes).toMatchObject([{ status: 'saved' }, { status: 'saved' }]);
  expect(await deck('get')).toMatchObject({ edited: false, file: 'same' });
});

test('a file that another program changed is overwritten only when asked', async () => {
  const { file, deck, add, onDisk } = await withDeck();
  await add('1C92');
  fs.writeFileSync(file, THEIRS);
  expect([(await deck('get')).file, await deck('save', { how: 'save' }), onDisk()]).toEqual([
    'changed',
    { status: 'file-changed' },
    THEIRS,
  ]);
  await deck('save', { how: 'overwrite' });
  expect(onDisk()).toContain('1C92');
});

test('opening the file again keeps unsaved edits, or leaves them one Undo away', async () => {
  const { library, file, journal, add, held } = await withDeck();
  await add('1C92');
  await library.import(file);
  expect(await held()).toEqual(['2 1R89', '1 1C92']);
  fs.writeFileSync(file, THEIRS);
  expect([codes(await library.import(file)), await held()]).toEqual([['warning edits-replaced'], ['4 7C53']]);
  await journal('undo');
  expect(await held()).toEqual(['2 1R89', '1 1C92']);
});

test('undo and redo go step by step, with a run of typing as one step', async () => {
  const { deck, journal, add, held } = await withDeck();
  await add('1C92');
  for (const notes of ['R', 'Ru', 'Run'])
    await deck('edit', { edit: { kind: 'notes', notes }, run: 'typing' });
  await journal('undo');
  expect((await deck('get')).deck.notes).toBe('');
  await journal('undo');
  expect([await deck('get'), await journal('next')]).toMatchObject([
    { edited: false },
    { undo: null, redo: { label: 'adding Armor' } },
  ]);
  await journal('redo');
  await add('1C92');
  expect([await held(), (await journal('next')).redo]).toEqual([['2 1R89', '2 1C92'], null]);
});

test('a save that fails names the cause and loses nothing', async () => {
  const { library, deck, add, held } = await withDeck();
  await add('1C92');
  library.desk.picks = library.at('Gondor.dck/inside.dck');
  await expect(deck('save', { how: 'save-as' })).rejects.toThrow(
    /Could not write the file: a file is in the way/,
  );
  expect([await held(), await deck('get')]).toMatchObject([
    ['2 1R89', '1 1C92'],
    { edited: true, name: 'Gondor' },
  ]);
});

test('two files of one name never merge, even when one is saved over the other', async () => {
  const { library, deck, file } = await withDeck();
  const [other] = library.write({ 'old/Gondor.dck': THEIRS });
  expect((await library.import(other, file)).imported.map(({ id }) => id)).toEqual(['gondor-2', 'gondor']);
  library.desk.picks = other;
  await deck('save', { how: 'save-as' });
  expect(await library.call('decks:get', { deckId: 'gondor-2' })).toMatchObject({
    path: null,
    deck: { entries: [{ id: '7C53' }] },
  });
});

test('deck show lists every line, and convert keeps the bytes', async () => {
  const library = await openLibrary();
  const text = dck(['1R89', 2, 'FellowShip'], ['1C92', 1, 'Site'], ['', 3, 'Shadow', 'Tom']);
  const [file] = library.write({ 'Mixed.dck': text });
  expect(await library.cli('deck', 'show', file)).toMatchObject({
    code: 0,
    name: 'Mixed',
    err: expect.stringContaining(`${file}:6: `),
  });
  expect((await library.cli('deck', 'show', file)).cards).toEqual([
    { id: '1R89', quantity: 2, zone: 'free-peoples', name: 'Aragorn, Ranger of the North' },
    { id: '1C92', quantity: 1, zone: 'unplaced', name: 'Armor' },
    { quantity: 3, zone: 'unplaced', name: 'Tom' },
  ]);
  expect((await library.cli('deck', 'show', file, '--as-sda')).cards.map(({ zone }) => zone)).toEqual([
    'site',
    'free-peoples',
  ]);
  const { written } = await library.cli('deck', 'convert', file, library.at('copy.dck'));
  expect(fs.readFileSync(written[0], 'utf8')).toBe(text);
});

test('a Save that was cut short after its rename is not taken for another program’s', async () => {
  const { library, file, deck, add, held, onDisk } = await withDeck();
  await add('1C92');
  // Save asks for the real path between its rename and its note in the library.
  const { realpath } = fs.promises;
  onTestFinished(() => void (fs.promises.realpath = realpath));
  fs.promises.realpath = async (path) =>
    onDisk().includes('1C92') ? Promise.reject(new Error('Killed')) : realpath(path);
  await expect(deck('save', { how: 'save' })).rejects.toThrow();
  fs.promises.realpath = realpath;

  await add('1U94');
  expect(await library.import(file)).toMatchObject({ imported: [{ outcome: 'unchanged' }], problems: [] });
  expect([await held(), await deck('get')]).toMatchObject([
    ['2 1R89', '1 1C92', '1 1U94'],
    { file: 'same', edited: true },
  ]);
});

test('exporting onto the deck’s own file is no other program’s change', async () => {
  const { library, file, deck, add } = await withDeck();
  library.desk.picks = file;
  for (const exportIt of [
    () => library.call('deck-list:export', { deckIds: ['gondor'], target: 'dck' }),
    () => library.call('library:export', { kind: 'decks', id: 'gondor' }),
    () => library.cli('deck', 'convert', 'gondor', file),
  ]) {
    await add('1C92');
    await exportIt();
    expect(await deck('get')).toMatchObject({ file: 'same', edited: false });
  }
});

test('the first Save keeps a name that the user gave, and asks again where the folder has gone', async () => {
  const { call, desk, at } = await openLibrary();
  const deckId = 'untitled-deck';
  await call('decks:create');
  await call('decks:rename', { deckId, name: 'Gondor: Bowmen?' });
  fs.mkdirSync(at('stick'));
  desk.picks = at('stick/bowmen.dck');
  await call('decks:save', { deckId, how: 'save' });
  expect((await call('decks:get', { deckId })).name).toBe('Gondor: Bowmen?');

  fs.rmSync(at('stick'), { recursive: true });
  desk.picks = null;
  expect([await call('decks:save', { deckId, how: 'save' }), fs.existsSync(at('stick'))]).toEqual([
    { status: 'cancelled' },
    false,
  ]);
});

test('what a changed file replaced waits whole in the Bin', async () => {
  const { library, file, deck, held } = await withDeck();
  for (const [zone, id] of [
    ['map', 'V2_74'],
    ['maybe', '1C5-PC'],
  ])
    await deck('edit', { edit: { kind: 'add', zone, id, copies: 1 } });
  fs.writeFileSync(file, THEIRS);
  await library.import(file);
  expect(await held()).toEqual(['4 7C53', '1 1C5-PC']);
  await library.call('bin:restore', { id: (await library.call('bin:list'))[0].id });
  expect([await held(), (await deck('get')).path]).toEqual([
    ['2 1R89', '1 V2_74', '1 1C5-PC'],
    fs.realpathSync(file),
  ]);
});
