import { describe, expect, test } from 'vitest';
import { gameOfItem, itemsOfGame, linkItem } from '#main/library/games/items.ts';
import { mergeGames } from '#main/library/games/merge.ts';
import { addGame, findGame, findOrAddGame, listGames, updateGame } from '#main/library/games/store.ts';
import { takeStep, undoable } from '#main/library/journal.ts';
import { mergePlayers } from '#main/library/players/merge.ts';
import { addPlayer, changePlayer, findPlayer, listPlayers } from '#main/library/players/store.ts';
import { completePlay, lastTable, markPlayed } from '#main/library/plays/results.ts';
import { addPlay, findPlay, recentPlays } from '#main/library/plays/store.ts';
import { openLibrary } from '#test/support/library.ts';

async function open() {
  const { store } = (await openLibrary()).context;
  const write = (change) => undoable(store, { scope: 'test/1', label: 'a test', topics: [] }, change);
  const bin = (id) =>
    write(() =>
      store.run("INSERT INTO bin (kind, item_id, title, removed_at) VALUES ('plays', ?, '', 0)", id),
    );
  return { store, write, bin, undo: () => takeStep(store, 'test/1', 'undo') };
}

describe('games', () => {
  test('match by BGG id, then by title, and two BGG ids are two games', async () => {
    const { store, write } = await open();
    const idOf = (game) => write(() => findOrAddGame(store, game).id);
    expect(await idOf({ title: 'Aeon’s End' })).toBe('aeons-end');
    expect(await idOf({ title: " AEON'S end", bggId: 7 })).toBe('aeons-end');
    expect(await idOf({ title: 'Another name', bggId: 7 })).toBe('aeons-end');
    expect(await idOf({ title: 'Aeon’s End', bggId: 8 })).toBe('aeons-end-2');
    expect([await idOf({ title: '?!' }), await idOf({ title: '!!' })]).toEqual(['untitled', 'untitled-2']);
    await expect(idOf({ title: ' ' })).rejects.toThrow('A game needs a name.');
  });

  test('an item keeps its game when it is renamed', async () => {
    const { store, write } = await open();
    await write(() => linkItem(store, 'modules', 'azul', { title: 'Azul' }));
    expect(await write(() => linkItem(store, 'modules', 'azul', { title: 'Tiles' }))).toBe('azul');
    await write(() => updateGame(store, 'azul', { title: 'Azul (2017)' }));
    expect(itemsOfGame(store, 'azul', 'modules')).toEqual(['azul']);
  });

  test('a merge moves items and plays, fills in facts, keeps the old name, and can be undone', async () => {
    const { store, write, undo } = await open();
    const playId = await write(() => {
      addGame(store, { title: 'Catan', minPlayers: 3, tags: ['trade'] });
      addGame(store, { title: 'Siedler', minPlayers: 2, bggId: 13, status: 'owned', tags: ['dice'] });
      linkItem(store, 'modules', 'siedler', { title: 'Siedler' });
      return addPlay(store, { gameId: 'siedler' });
    });
    const before = listGames(store);
    expect(await write(() => mergeGames(store, 'siedler', 'catan'))).toMatchObject({
      id: 'catan',
      title: 'Catan',
      minPlayers: 3,
      bggId: 13,
      status: 'owned',
      tags: ['trade', 'dice'],
    });
    expect([findPlay(store, playId).gameTitle, gameOfItem(store, 'modules', 'siedler')]).toEqual([
      'Catan',
      'catan',
    ]);
    expect(findGame(store, 'siedler').id).toBe('catan');
    expect(await write(() => findOrAddGame(store, { title: 'Siedler' }).id)).toBe('catan');
    expect(listGames(store)).toHaveLength(before.length - 1);

    await undo();
    expect(listGames(store)).toEqual(before);
    expect([findPlay(store, playId).gameId, gameOfItem(store, 'modules', 'siedler')]).toEqual([
      'siedler',
      'siedler',
    ]);
  });
});

describe('players', () => {
  async function twoAlexes() {
    const opened = await open();
    const { store, write } = opened;
    const [a, b] = await write(() => [addPlayer(store, 'Alex').id, addPlayer(store, 'alex').id]);
    const seats = [{ playerId: a }, { playerId: b }];
    const together = await write(() => addPlay(store, { gameId: 'lotr', seats }));
    return { ...opened, a, b, together };
  }

  test('two can share a name, and a change of case alone is kept', async () => {
    const { store, write, b, together } = await twoAlexes();
    await write(() => changePlayer(store, b, { name: 'ALEX' }));
    expect(findPlay(store, together).seats.map(({ name }) => name)).toEqual(['Alex', 'ALEX']);
  });

  test('those who met cannot be merged, unless that play is in the Bin', async () => {
    const { store, write, bin, undo, a, b, together } = await twoAlexes();
    await expect(write(() => mergePlayers(store, b, a))).rejects.toThrow('met in 1 play');
    await bin(together);
    expect(listPlayers(store)).toEqual([]);

    const alone = await write(() => addPlay(store, { gameId: 'lotr', seats: [{ playerId: b }] }));
    await write(() => mergePlayers(store, b, a));
    expect([findPlayer(store, b).id, findPlay(store, alone).seats[0].playerId]).toEqual([a, a]);
    await undo();
    expect([findPlayer(store, b).id, findPlay(store, alone).seats[0].playerId]).toEqual([b, b]);
  });

  test('nobody has two seats', async () => {
    const { store, write, a } = await twoAlexes();
    const seats = [{ playerId: a }, { playerId: a }];
    await expect(write(() => addPlay(store, { gameId: 'lotr', seats }))).rejects.toThrow(
      'Alex has two seats',
    );
  });
});

test('scoring a set-up that was marked as played completes the same play', async () => {
  const { store, write } = await open();
  const setup = { cards: ['gardens'], extras: ['colonies'], switches: [], text: 'Gärten, Kolonien' };
  const id = await write(() =>
    markPlayed(store, { gameId: 'lotr', setup, seats: [{ role: 'Mist' }, { role: 'Jian' }] }),
  );
  expect(findPlay(store, id)).toMatchObject({ outcome: 'unrecorded', setup });
  expect(lastTable(store)).toEqual([]);

  const seats = await write(() => [
    { playerId: addPlayer(store, 'Red').id, score: 30, isWinner: true, categories: [['Gardens', 30]] },
    { name: 'Player 2', score: 12 },
  ]);
  expect(await write(() => completePlay(store, id, { gameId: 'lotr', seats }))).toBe(id);
  expect(recentPlays(store, 9)).toMatchObject([
    {
      id,
      outcome: 'competitive',
      setup,
      seats: [
        { ...seats[0], name: 'Red', role: 'Mist' },
        { ...seats[1], role: 'Jian' },
      ],
    },
  ]);
  expect(lastTable(store).map(({ name }) => name)).toEqual(['Red', 'Player 2']);
});
