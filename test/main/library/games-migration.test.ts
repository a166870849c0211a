// What the released schema holds becomes games, players and plays.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { binEntries } from '#main/library/bin.ts';
import { gameOfItem } from '#main/library/games/items.ts';
import { findGame, matchGame } from '#main/library/games/store.ts';
import { findPlay } from '#main/library/plays/store.ts';
import { PROJECT_DIR, scratchDir, writeFiles } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';

const LATE_EVENING = new Date(2025, 2, 9, 23, 45).getTime();

const module = (id, name) =>
  `INSERT INTO modules (id, origin, content, original)
   SELECT '${id}', 'user', json_set(content, '$.info.name', '${name}'), original FROM modules LIMIT 1;`;
const play = (id, name, moduleId, { lowest = 0, removed = 'NULL' } = {}) =>
  `INSERT INTO plays VALUES (${id}, '${name.toLowerCase()}', '${name}', '${moduleId}', 1, ${lowest}, '["Seaside"]',
     ${LATE_EVENING}, 'Close', 'Village, Smithy', ${removed});
   INSERT INTO play_results VALUES
     ('${name.toLowerCase()}', ${id}, 0, 3, NULL, 5, -1.5, 2, 0, '{}', '[["Ships",-1.5]]'),
     ('${name.toLowerCase()}', ${id}, 1, 1, 90, 7, 12, 1, 1, '{}', '[["Ships",12]]');`;

test('items meet in games by title, and plays move whole', async () => {
  const dir = scratchDir(onTestFinished);
  const released = gunzipSync(
    fs.readFileSync(path.join(PROJECT_DIR, 'test/fixtures/libraries/v8.sqlite.gz')),
  );
  const [file] = writeFiles(dir, { 'library/library.sqlite': released });
  const db = new Database(file);
  db.exec(`
    INSERT INTO games (id) VALUES ('ae'), ('tiles');
    INSERT INTO game_files SELECT 'ae', 'en', '', 'Aeon’s End', came_with, 0, content, original
      FROM game_files WHERE expansion_id = '' LIMIT 1;
    INSERT INTO score_players VALUES (90, 'élise', 'Élise', 4);
    ${module('aeons-end', "Aeon''s end")} ${module('tiles', 'Azul')}
    ${play(101, 'Tiles', 'tiles')} ${play(102, 'Azul', 'tiles')} ${play(103, 'Azul', 'general:rounds')}
    ${play(104, 'Hearts', 'general:rounds', { lowest: 1 })} ${play(105, 'Hearts', 'gone', { lowest: 1, removed: 5 })}`);
  const [deck, collections] = [
    db.prepare('SELECT id FROM decks').pluck().get(),
    db.prepare('SELECT id FROM collections').pluck().all(),
  ];
  db.close();

  const { store } = (await openLibrary({ dir })).context;
  expect([gameOfItem(store, 'games', 'ae'), gameOfItem(store, 'modules', 'aeons-end')]).toEqual(['ae', 'ae']);
  expect(matchGame(store, { title: 'aeons end' })).toMatchObject({ id: 'ae', title: 'Aeon’s End' });
  expect([gameOfItem(store, 'decks', deck), gameOfItem(store, 'collections', 'default')]).toEqual([
    'lotr',
    'lotr',
  ]);
  expect(collections.filter((id) => !gameOfItem(store, 'collections', id))).toEqual([]);

  const azul = gameOfItem(store, 'modules', 'tiles');
  expect(azul).not.toBe(gameOfItem(store, 'games', 'tiles'));
  expect(['101', '102', '103'].map((id) => findPlay(store, id).gameId)).toEqual([azul, azul, azul]);
  expect(findGame(store, 'hearts')).toMatchObject({ title: 'Hearts', lowestWins: true });
  expect(findPlay(store, '104')).toMatchObject({
    gameId: 'hearts',
    date: '2025-03-09',
    time: '23:45',
    outcome: 'competitive',
    lowestWins: true,
    notes: 'Close',
    expansions: ['Seaside'],
    setup: { cards: [], text: 'Village, Smithy' },
    seats: [
      { playerId: null, name: 'Player 3', colour: 5, score: -1.5, rank: 2, isWinner: false },
      {
        playerId: '90',
        name: 'Élise',
        colour: 7,
        score: 12,
        rank: 1,
        isWinner: true,
        categories: [['Ships', 12]],
      },
    ],
  });
  expect(findPlay(store, '105')).toBeUndefined();
  expect(binEntries(store)).toContainEqual(
    expect.objectContaining({ kind: 'plays', itemId: '105', title: 'Hearts, 2025-03-09', removedAt: 5 }),
  );
});
