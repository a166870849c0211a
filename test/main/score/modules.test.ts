import fs from 'node:fs';
import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';
import { box } from './scores.ts';

const titles = ({ module }) => module.controls.map(({ title }) => title);
const moduleId = 'harbour';

async function withFile() {
  const library = await openLibrary();
  const save = (content) => library.write({ 'harbour.plist': content });
  await library.import(...save(modulePlist([box('Fish')])));
  const call = (verb, input) => library.call(`score:${verb}`, input);
  const sheetId = await call('start', { moduleId, players: 1 });
  await call('edit', { sheetId, edit: { kind: 'answer', seat: 1, control: 0, answer: '7' } });
  return { library, save, call, sheetId };
}

test('a module and its open sheets follow its file, but not into errors or when it has gone', async () => {
  const { library, save, call, sheetId } = await withFile();
  save(modulePlist([box('Boats'), box('Fish')]));
  expect(await call('follow-file', { moduleId })).toEqual([]);
  expect((await call('sheet', { sheetId })).players[0].answers).toEqual({ 1: '7' });

  save(modulePlist([{ type: 'slider' }]));
  expect(await call('follow-file', { moduleId })).toMatchObject([{ code: 'unknown-type' }]);
  fs.rmSync(library.at('harbour.plist'));
  expect(await call('follow-file', { moduleId })).toEqual([]);
  expect(titles(await call('draft', { moduleId }))).toEqual(['Boats', 'Fish']);
});

test('a sheet that would lose an answer waits to be told', async () => {
  const { save, call, sheetId } = await withFile();
  save(modulePlist([box('Whales'), box('Seals')]));
  await call('follow-file', { moduleId });
  expect([titles(await call('sheet', { sheetId })), await call('newer-module', { sheetId })]).toEqual([
    ['Fish'],
    expect.objectContaining({ controls: [box('Whales'), box('Seals')] }),
  ]);
  await call('update-module', { sheetId });
  expect([titles(await call('sheet', { sheetId })), await call('newer-module', { sheetId })]).toEqual([
    ['Whales', 'Seals'],
    null,
  ]);
});

test('a draft with errors is kept, while games use the last good version', async () => {
  const { library, call } = await withFile();
  const { module } = await call('draft', { moduleId });
  const house = { title: 'House', type: 'seg', values: ['Wood', 'Clay'], points: [1] };
  const save = async (control) => {
    await call('save-draft', { moduleId, module: { ...module, controls: [control] } });
    return (await call('draft', { moduleId })).errors;
  };

  expect(await save(house)).toMatchObject([{ code: 'unequal-lengths' }]);
  expect(await call('draft', { moduleId })).toMatchObject({ module: { controls: [house] }, path: null });
  expect((await library.cli('score', moduleId, '--set', 'Fish=2')).total).toBe(2);
  expect(await save({ ...house, points: [1, 5] })).toEqual([]);
  expect((await library.cli('score', moduleId, '--set', 'House=Clay')).total).toBe(5);
  expect(fs.readFileSync(library.at('harbour.plist'), 'utf8')).toBe(modulePlist([box('Fish')]));
});

test('a copy never takes the place of another module', async () => {
  const { call } = await withFile();
  const copy = () => call('create-module', { name: 'Harbour', copyOf: moduleId });
  expect([await copy(), await copy()]).toEqual(['harbour-2', 'harbour-3']);
});

test('a module can be given to another game, and its open sheets go along', async () => {
  const { library, call, sheetId } = await withFile();
  await call('move-module', { moduleId, title: 'Port' });
  expect((await call('sheet', { sheetId })).gameId).toBe('port');
  await library.call('journal:undo', { scope: 'modules/harbour' });
  expect((await call('draft', { moduleId })).game).toEqual({ id: 'harbour', title: 'Harbour' });
});

test('strict export on the command line says what it left out', async () => {
  const library = await openLibrary();
  const report = await library.cli(
    'export',
    'modules',
    'ticket-to-ride',
    library.at('out.plist'),
    '--strict',
  );
  expect(new Set(codes(report))).toEqual(new Set(['warning left-out']));
  expect(report.problems[0].message).toContain('“Longest path”. Totals will differ');
});
