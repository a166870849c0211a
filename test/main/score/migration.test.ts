// What the released version stored of modules, sheets and plays opens whole.
import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_DIR, scratchDir, writeFiles } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';
import { box, scoresIn, sheetAt } from './scores.ts';

/** To the fixture's play of Red and Blue and its open sheet, this adds edits, removals and more sheets. */
const MORE = `
  INSERT INTO modules (id, origin, content, draft, original, removed_at) VALUES
    ('azul', 'user', '{"info":{"name":"Azul"},"controls":[{"type":"textbox","title":"Mine"}],"calcs":[]}',
      '{"info":{"name":"Azul"},"controls":[{"type":"textboxVar","title":"Half done","varname":""}],"calcs":[]}', x'00', NULL),
    ('reef', 'user', '{"info":{"name":"Reef"},"controls":[],"calcs":[]}', NULL, x'00', 1700000000000);
  INSERT INTO sheets (id, content, removed_at) SELECT 10, content, 1700000000001 FROM sheets;
  INSERT INTO sheets (id, content)
    SELECT 11, json_set(content, '$.playId', '1', '$.totalsHidden', json('true')) FROM sheets WHERE id = 10;
  INSERT INTO sheets (id, content)
    SELECT 12, json_set(content, '$.moduleId', 'general:rounds', '$.module.info.name', 'Round by round', '$.setup', 'North map')
    FROM sheets WHERE id = 10;`;

async function openReleased() {
  const dir = scratchDir(onTestFinished);
  const bytes = gunzipSync(fs.readFileSync(`${PROJECT_DIR}/test/fixtures/libraries/v8.sqlite.gz`));
  const [file] = writeFiles(dir, { 'library/library.sqlite': bytes });
  new Database(file).exec(MORE).close();
  return scoresIn(await openLibrary({ dir, starter: true }));
}

test('a module from the editor keeps its draft, and no import or starter replaces it', async () => {
  const { library, call } = await openReleased();
  const { imported } = await library.import(
    ...library.write({ 'a.plist': modulePlist([box('Other')], [], { name: 'Azul' }) }),
  );
  expect(imported).toMatchObject([{ conflict: 'kept-both' }]);
  expect(await call('draft', { moduleId: 'azul' })).toMatchObject({
    module: { controls: [{ title: 'Half done' }] },
    game: { title: 'Azul' },
  });
  expect((await library.cli('score', 'azul', '--set', 'Mine=4')).total).toBe(4);
  expect((await call('modules')).filter(({ name, isStarter }) => name === 'Azul' && isStarter)).toHaveLength(
    1,
  );
});

test('what was removed is in the Bin, and comes back', async () => {
  const { library, call, sheet } = await openReleased();
  const removed = (await library.cli('bin')).items.filter(({ kind }) => ['modules', 'sheets'].includes(kind));
  expect(removed).toMatchObject([{ kind: 'sheets' }, { title: 'Reef' }]);
  for (const { id } of removed) await library.cli('bin', 'restore', id);
  expect((await sheet('10')).players).toMatchObject([{ answers: { 0: '1' } }, { answers: { 0: '2' } }]);
  expect(await call('draft', { moduleId: 'reef' })).not.toBeNull();
});

test('open sheets seat their players by id, and a correction still changes its play', async () => {
  const { call, sheet, logged } = await openReleased();
  const seats = logged('1').seats.map(({ playerId, name }) => ({ playerId, name }));
  expect(await sheet('11')).toMatchObject({ isCorrection: true, totalsHidden: true, players: seats });
  expect(await sheet('12')).toMatchObject({
    gameId: null,
    setup: 'North map',
    module: { info: { name: '' } },
  });
  expect(sheetAt(await call('correct', { playId: '1' }))).toBe('11');
  expect(await call('finish', { sheetId: '11' })).toBe('1');
  expect(logged('1').seats.map(({ score }) => score)).toEqual([1, 2]);
});
