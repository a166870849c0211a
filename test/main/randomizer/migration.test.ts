// What the released version stored of games and set-ups opens whole.
import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_DIR, scratchDir, writeFiles } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { ORCHARD } from '#test/support/samples.ts';
import { tableFor } from './tables.ts';

const setupOf = (...cards) =>
  JSON.stringify({ cards, extras: [], expansions: [], tested: {}, players: 2, first: 1 });

/** The fixture has one played set-up of Orchard, and one scored play. */
async function openReleased(more) {
  const dir = scratchDir(onTestFinished);
  const bytes = gunzipSync(fs.readFileSync(`${PROJECT_DIR}/test/fixtures/libraries/v8.sqlite.gz`));
  const [file] = writeFiles(dir, { 'library/library.sqlite': bytes });
  new Database(file).exec(more).close();
  return tableFor('orchard', await openLibrary({ dir }));
}

test('played set-ups join the log, one that was scored only once, and removed ones are in the Bin', async () => {
  const { library, call, log } = await openReleased(`
    UPDATE plays SET setup = 'Orchard: pear, plum';
    INSERT INTO game_history (game_id, setup, drawn_at, played_at, note, removed_at) VALUES
      ('orchard', '${setupOf('pear', 'plum')}', 1, (SELECT played_at FROM plays), 'Scored', NULL),
      ('orchard', '${setupOf('pear', 'plum')}', 2, 1600000000000, 'Long ago', NULL),
      ('orchard', '${setupOf('pear', 'apple')}', 3, NULL, 'Only drawn', NULL),
      ('orchard', '${setupOf('pear', 'apple')}', 4, 1500000000000, 'Removed', 1700000000000);`);
  const playOf = async (note) => {
    const { playId } = (await call('history')).find((entry) => entry.note === note);
    return log().find(({ id }) => id === playId);
  };
  expect(log()).toHaveLength(3);
  expect(await playOf('Scored')).toMatchObject({
    seats: [{ score: 7 }, { score: 9 }],
    setup: { cards: ['pear', 'plum'] },
  });
  expect(await playOf('Long ago')).toMatchObject({
    date: expect.stringMatching(/^2020-09-1/),
    notes: 'Long ago',
    setup: { cards: ['pear', 'plum'], text: 'pear, plum' },
  });
  expect(await playOf('Only drawn')).toBeUndefined();

  for (const { id } of (await library.cli('bin')).items) await library.cli('bin', 'restore', id);
  expect(await playOf('Removed')).toMatchObject({ date: expect.stringMatching(/^2017-07-1/) });
});

test('a removed game is in the Bin, and its edits are safe from an import', async () => {
  const { library, view } = await openReleased(`
    UPDATE games SET removed_at = 1700000000000 WHERE id = 'orchard';
    UPDATE game_files SET is_edited = 1 WHERE game_id = 'orchard' AND expansion_id = 'trees';`);
  const [entry] = (await library.cli('bin')).items.filter(({ kind }) => kind === 'games');
  await library.cli('bin', 'restore', entry.id);
  expect(await view()).toMatchObject({ game: { id: 'orchard' }, isPlayed: true });
  library.write(ORCHARD);
  expect((await library.import('orchard')).imported).toMatchObject([{ conflict: 'kept-both' }]);
});
