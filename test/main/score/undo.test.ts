import fs from 'node:fs';
import { expect, test } from 'vitest';
import { rowsCarried } from '#shared/score/sheet.ts';
import { codes, PROJECT_DIR } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';
import { box, openScores, scoresIn } from './scores.ts';

const moduleId = 'harbour';
const titles = ({ module }) => module.controls.map(({ title }) => title);
const broken = { title: 'House', type: 'seg', values: ['Wood', 'Clay'], points: [1] };

async function withControls({ call }, controls, id = moduleId) {
  const { module } = await call('draft', { moduleId: id });
  await call('save-draft', { moduleId: id, module: { ...module, controls } });
}

test('typing 100 is one step, which Undo takes back after a restart', async () => {
  const { library, call, begin, edit } = await openScores();
  const sheetId = await begin('Red 7');
  for (const answer of ['1', '10', '100'])
    await call('edit', { sheetId, edit: { kind: 'answer', seat: 1, control: 0, answer }, run: 'typing' });
  await edit(sheetId, { kind: 'details', details: { totalsHidden: true } });

  const { sheet, undo } = scoresIn(await openLibrary({ dir: library.dir }));
  await undo(`sheets/${sheetId}`);
  expect(await sheet(sheetId)).toMatchObject({ players: [{ answers: { 0: '7' } }], totalsHidden: true });
});

test('a removed player comes back with their answers, and a bonus with its holder', async () => {
  const { call, edit, sheet, undo } = await openScores({ starter: true });
  const sheetId = await call('start', { moduleId: 'catan', players: 2 });
  const road = (seat) => ({ kind: 'answer', seat, control: 5, answer: 1 });
  await edit(sheetId, road(2), { kind: 'remove-player', seat: 2 }, road(1));
  await undo(`sheets/${sheetId}`);
  await undo(`sheets/${sheetId}`);
  expect((await sheet(sheetId)).players.map(({ answers }) => answers)).toEqual([{}, { 5: 1 }]);
});

test('the editor’s Undo outlasts a restart, and takes back a draft with errors', async () => {
  const scores = await openScores();
  await withControls(scores, [box('Whales')]);
  await withControls(scores, [broken]);
  const { call, undo } = scoresIn(await openLibrary({ dir: scores.library.dir }));
  await undo('modules/harbour');
  expect(await call('draft', { moduleId })).toMatchObject({
    module: { controls: [box('Whales')] },
    errors: [],
  });
  await undo('modules/harbour');
  expect(titles(await call('draft', { moduleId }))).toEqual(['Fish', 'Boats']);
});

test('Use that version names what it would drop, keeps a renamed row’s answers, and can be undone', async () => {
  const scores = await openScores();
  const { call, begin, sheet, undo } = scores;
  const sheetId = await begin('Red 7 2');
  await withControls(scores, [
    { ...box('Nets'), rowId: 'new' },
    { ...box('Catch'), rowId: 'Fish' },
  ]);
  expect(rowsCarried(await sheet(sheetId), await call('newer-module', { sheetId }))).toEqual({
    renamed: [{ from: 'Fish', to: 'Catch' }],
    dropped: ['Boats'],
  });
  await call('update-module', { sheetId });
  expect((await sheet(sheetId)).players[0].answers).toEqual({ 1: '7' });
  await undo(`sheets/${sheetId}`);
  expect((await sheet(sheetId)).players[0].answers).toEqual({ 0: '7', 1: '2' });
});

test('a sheet and a module wait in the Bin until it is emptied, and a play outlasts its module', async () => {
  const { library, call, begin, play, sheet } = await openScores();
  const playId = await play('Red 1');
  const sheetId = await begin('Red 7');
  await library.cli('remove', 'sheets', sheetId);
  await library.cli('remove', 'modules', moduleId);
  expect([await sheet(sheetId), await call('draft', { moduleId })]).toEqual([null, null]);

  const [module, removedSheet] = (await library.cli('bin')).items;
  await library.cli('bin', 'restore', removedSheet.id);
  await library.call('bin:empty', { ids: [module.id] });
  expect((await sheet(sheetId)).players[0].answers).toEqual({ 0: '7' });
  expect(titles(await sheet((await call('correct', { playId })).route.path[1]))).toEqual(['Fish', 'Boats']);
});

test('a file of the same name stands beside a module that was written in the editor', async () => {
  const scores = await openScores({ starter: true });
  const { library, call } = scores;
  const own = await call('create-module', { name: 'Azul' });
  await withControls(scores, [box('Mine')], own);
  const file = `${PROJECT_DIR}/test/fixtures/score/same-name.plist`;
  const [added] = (await library.import(file)).imported;
  expect(added).toMatchObject({ outcome: 'added', conflict: 'kept-both' });
  expect((await library.import(file)).imported).toMatchObject([{ id: added.id, outcome: 'unchanged' }]);

  const azuls = (await call('modules')).filter(({ name }) => name === 'Azul');
  expect(azuls.map(({ gameId }) => gameId)).toEqual(['azul', 'azul', 'azul']);
  expect(titles(await call('draft', { moduleId: own }))).toEqual(['Mine']);
  expect(titles(await call('draft', { moduleId: added.id }))).toEqual(['Final score']);
});

test('an export holds the draft, scores without it, and brings it to another library', async () => {
  const scores = await openScores();
  const calc = { type: 'multiplyAdd', var1: [], operand: [] };
  const module = { info: { name: 'Harbour' }, controls: [broken], calcs: [calc] };
  await scores.call('save-draft', { moduleId, module });
  const file = scores.library.at('out.plist');
  expect(codes(await scores.library.cli('export', 'modules', moduleId, file))).toEqual(['warning has-draft']);
  expect((await scores.library.import(file)).imported).toMatchObject([{ outcome: 'unchanged' }]);

  const everything = await scores.library.cli('export-all', scores.library.at('all'));
  expect(codes(everything)).toEqual(['warning has-draft']);
  expect(fs.readFileSync(scores.library.at('all/Score modules/harbour.plist'))).toEqual(
    fs.readFileSync(file),
  );

  const other = scoresIn(await openLibrary({ starter: true }));
  await other.library.import(file);
  expect((await other.call('draft', { moduleId })).module).toEqual(module);
  expect((await other.library.cli('score', moduleId, '--set', 'Fish=2')).total).toBe(2);

  const strict = await scores.library.cli('export', 'modules', moduleId, file, '--strict');
  expect(strict.problems[0].message).toContain('left out the draft');
  expect(fs.readFileSync(file, 'utf8')).not.toContain('House');
});

test('an included module that was replaced can be reset to the original', async () => {
  const { library, call } = await openScores({ starter: true });
  await library.import(
    ...library.write({ 'a.plist': modulePlist([box('Other')], [], { name: 'Azul', author: 'Sideboard' }) }),
  );
  expect(titles(await call('draft', { moduleId: 'azul' }))).toEqual(['Other']);
  await library.call('library:reset', { kind: 'modules', id: 'azul' });
  expect(titles(await call('draft', { moduleId: 'azul' }))).toContain('Complete rows');
});

test('a module that an import replaced comes back from the Bin with its draft', async () => {
  const scores = await openScores();
  const { library, call } = scores;
  await withControls(scores, [broken]);
  const [file] = library.write({ 'v2.plist': modulePlist([box('Whales')]) });
  await library.call('library:open', { paths: [file], onConflict: 'replace' });
  expect(titles(await call('draft', { moduleId }))).toEqual(['Whales']);
  await library.cli('bin', 'restore', (await library.cli('bin')).items[0].id);
  expect(await call('draft', { moduleId })).toMatchObject({
    module: { controls: [broken] },
    errors: [{ code: 'unequal-lengths' }],
  });
});
