import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_DIR, scratchDir, writeFiles } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { linesIn, PLAIN, sampleFile, takeStep } from './helpers.ts';

// As the released version stored a Dragon Shield export: by the set's code.
const FOX = { id: '~\tEmber Fox\tFDN\t12', words: { code: '', name: 'Ember Fox', set: 'FDN', number: '12' } };
const ELK = { id: '~\tÉlan\t\t', words: { code: '', name: 'Élan', set: '', number: '' } };
const holding = ({ words }, count, goal = 0) => ({
  words,
  lots: [{ ...PLAIN, note: 'it’s "mine"', count }],
  goal,
});

async function openReleased() {
  const dir = scratchDir(onTestFinished);
  const bytes = gunzipSync(fs.readFileSync(path.join(PROJECT_DIR, 'test/fixtures/libraries/v8.sqlite.gz')));
  const db = new Database(writeFiles(dir, { 'library/library.sqlite': bytes })[0]);
  const insert = (table, ...row) =>
    db.prepare(`INSERT INTO ${table} VALUES (${row.map(() => '?')})`).run(...row);
  insert('own_catalogues', 'own-dawn', 'Dawn');
  for (const { id, words } of [FOX, ELK])
    insert('own_cards', 'own-dawn', id, '', words.name, words.set, words.number, '');
  for (const [id, removed] of Object.entries({ dawn: 0, attic: 1 })) {
    insert('collections', id, id, 'own-dawn', removed, null, null);
    const { words, lots } = holding(FOX, 3);
    insert('collection_cards', id, FOX.id, JSON.stringify(words), 0, 3, 3, '', JSON.stringify(lots));
  }
  for (const [direction, label, cards] of [
    ['undo', 'importing a.csv', [[FOX.id, null]]],
    ['undo', 'adding 2 × Ember Fox', [[FOX.id, holding(FOX, 1, 4)]]],
    ['redo', 'adding 5 × Élan', [[ELK.id, holding(ELK, 5)]]],
  ])
    insert('collection_history', null, 'dawn', direction, label, JSON.stringify(cards));
  db.close();
  return openLibrary({ dir });
}

test('Undo and Redo go on where the released version left them', async () => {
  const library = await openReleased();
  const step = async (stack) => [await takeStep(library, stack, 'dawn'), ...(await linesIn(library, 'dawn'))];
  expect(await step('redo')).toEqual(['adding 5 × Élan', '5 Élan', '3 Ember Fox, FDN 12']);
  await step('undo');
  expect(await step('undo')).toEqual(['adding 2 × Ember Fox', '1 Ember Fox, FDN 12']);
  const { held } = await library.call('collection:view', { collectionId: 'dawn' });
  expect(held[FOX.id]).toMatchObject({ wanted: 3, summary: 'it’s "mine"' });
  expect(await library.call('collection:counts', { collectionId: 'dawn' })).toEqual({ [FOX.id]: 1 });
  expect(await step('undo')).toEqual(['importing a.csv']);
});

test('a removed collection is in the Bin, and comes back whole', async () => {
  const library = await openReleased();
  const entry = (await library.cli('bin')).items.find(({ kind }) => kind === 'collections');
  expect(entry.title).toBe('attic');
  await library.cli('bin', 'restore', entry.id);
  expect(await linesIn(library, 'attic')).toEqual(['3 Ember Fox, FDN 12']);
});

test('cards keep their ids, and the file that they came from finds them again', async () => {
  const library = await openReleased();
  const report = await library.cli('collection', 'import', sampleFile('dragonshield.csv'), '--name', 'dawn');
  expect([report.added, await library.call('collection:counts', { collectionId: 'dawn' })]).toEqual([
    0,
    { [FOX.id]: 6 },
  ]);
  const found = async (query) =>
    (await library.call('library:find', { query })).filter(({ tool }) => tool === 'collection');
  expect([await found('fox emb'), await found('elan')]).toMatchObject([
    [{ title: 'Ember Fox' }],
    [{ title: 'Élan' }],
  ]);
});
