import { describe, expect, test } from 'vitest';
import { listGameNames, updateGame } from '#main/library/games/store.ts';
import { undoable } from '#main/library/journal.ts';
import { mergePlayers } from '#main/library/players/merge.ts';
import { changePlayer, listPlayers } from '#main/library/players/store.ts';
import { updatePlay } from '#main/library/plays/store.ts';
import { modulePlist } from '#test/support/samples.ts';
import { box, openScores, sheetAt } from './scores.ts';

const answer = (seat, text) => ({ kind: 'answer', seat, control: 0, answer: text });
const golf = {
  moduleId: 'general:rounds',
  edits: [
    { kind: 'game', name: 'Golf' },
    { kind: 'lowest-wins', lowestWins: true },
  ],
};

test('a play keeps its date, duration, notes and module, whatever happens to the module later', async () => {
  const { library, call, begin, sheet, logged, results } = await openScores();
  const details = { notes: 'Stormy.', playedAt: new Date(2024, 2, 14, 23, 30).getTime() };
  const playId = await call('finish', {
    sheetId: await begin('Red 3 4, Blue 9', { edits: [{ kind: 'details', details }] }),
    minutes: 45,
  });
  await library.import(...library.write({ 'harbour.plist': modulePlist([box('Whales')]) }));
  expect(logged(playId)).toMatchObject({
    gameTitle: 'Harbour',
    date: '2024-03-14',
    time: '23:30',
    minutes: 45,
    notes: 'Stormy.',
  });
  expect(results(playId)).toEqual(['2. Red 7', '1. Blue 9']);
  expect(await call('sheets')).toEqual([]);

  const sheetId = sheetAt(await call('correct', { playId }));
  expect(await sheet(sheetId)).toMatchObject({
    ...details,
    module: { controls: [box('Fish'), box('Boats')] },
  });
  expect(await call('newer-module', { sheetId })).toBeNull();
});

test('a shared first place is a win for each, and a solo game is none', async () => {
  const { play, logged } = await openScores();
  const winners = async (table) => logged(await play(table)).seats.map(({ isWinner }) => isWinner);
  expect([await winners('Red 6, Blue 6, Green 1'), await winners('Red 30')]).toEqual([
    [true, true, false],
    [false],
  ]);
});

test('Finish names the cells that it cannot read, and keeps the sheet', async () => {
  const { call, play, log } = await openScores();
  await expect(play('Red 3 x, Blue 1,2,3')).rejects.toThrow(
    '“1,2,3” (Fish, Blue) and “x” (Boats, Red) are not numbers',
  );
  expect([(await call('sheets')).length, log()]).toEqual([1, []]);
});

test('categories come in the order of the sheet, not of the arithmetic', async () => {
  const { library, play, logged } = await openScores();
  const fish = { title: 'Fish', type: 'textboxVar', varname: 'fish' };
  const calc = { type: 'multiplyAdd', var1: 'fish', fixed: 2 };
  await library.import(...library.write({ 'harbour.plist': modulePlist([fish, box('Boats')], [calc]) }));
  expect(logged(await play('Red 3 1')).seats[0].categories).toEqual([
    ['Fish', 6],
    ['Boats', 1],
  ]);
});

test('renaming a module does not split its history', async () => {
  const { call, play, log } = await openScores();
  await play('Red 1');
  const { module } = await call('draft', { moduleId: 'harbour' });
  await call('save-draft', { moduleId: 'harbour', module: { ...module, info: { name: 'Port' } } });
  await play('Red 2');
  expect(log().map(({ gameId }) => gameId)).toEqual(['harbour', 'harbour']);
});

test('a second click on New sheet or Play again finds the sheet of the first', async () => {
  const { call, play } = await openScores();
  const playId = await play('Red 1, Blue 2');
  const twice = (verb, input) => Promise.all([call(verb, input), call(verb, input)]);
  await twice('play-again', { playId });
  expect(await call('sheets')).toHaveLength(1);
  await twice('start', { moduleId: 'harbour', players: 3 });
  expect(await call('sheets')).toHaveLength(2);
});

describe('a correction', () => {
  test('changes the play only when it is finished', async () => {
    const { call, edit, play, results, log } = await openScores();
    const playId = await play('Red 3, Blue 9');
    const sheetId = sheetAt(await call('correct', { playId }));
    await edit(sheetId, answer(1, '30'));
    expect([sheetAt(await call('correct', { playId })), results(playId)]).toEqual([
      sheetId,
      ['2. Red 3', '1. Blue 9'],
    ]);
    expect([await call('finish', { sheetId }), results(playId)]).toEqual([
      playId,
      ['1. Red 30', '2. Blue 9'],
    ]);
    expect(log()).toHaveLength(1);
  });

  test('of only a name’s case is saved', async () => {
    const { store, call, edit, play } = await openScores();
    const sheetId = sheetAt(await call('correct', { playId: await play('red 3') }));
    await edit(sheetId, { kind: 'name', seat: 1, name: 'Red' });
    await call('finish', { sheetId });
    expect(listPlayers(store).map(({ name }) => name)).toEqual(['Red']);
  });

  test('keeps what the History added, and each player’s answers after it moved them', async () => {
    const { store, call, play, write, logged, results } = await openScores();
    const playId = await play('Red 3, Blue 9');
    const [red, blue] = logged(playId).seats;
    const seats = [
      { ...blue, role: 'Pilot' },
      { ...red, playerId: null, name: 'Visitor' },
    ];
    await write(() => updatePlay(store, playId, { location: 'Club', minutes: 20, seats }));
    await call('finish', { sheetId: sheetAt(await call('correct', { playId })) });
    expect(results(playId)).toEqual(['1. Blue 9', '2. Visitor 3']);
    expect(logged(playId)).toMatchObject({
      location: 'Club',
      minutes: 20,
      seats: [{ role: 'Pilot' }, { playerId: null }],
    });
  });
});

describe('players', () => {
  test('a new sheet seats the last ones, by id and in their colours', async () => {
    const { call, play, sheet, idOf } = await openScores();
    await play('Red 1, Blue 2', { edits: [{ kind: 'colour', seat: 1, colour: 7 }] });
    const { players } = await sheet(await call('start', { moduleId: 'harbour', players: 3 }));
    expect(players.map(({ playerId, name, colour }) => [playerId, name, colour])).toEqual([
      [idOf('Red'), 'Red', 7],
      [idOf('Blue'), 'Blue', 2],
      [null, '', 1],
    ]);
  });

  test('a name typed in another case is the same player, and a guest is none', async () => {
    const { store, play, results } = await openScores();
    await play('Red 1');
    const playId = await play('RED 2, Blue 1', {
      edits: [{ kind: 'name', seat: 2, name: 'Visitor', isGuest: true }],
    });
    expect([results(playId), listPlayers(store).length]).toEqual([['1. Red 2', '2. Visitor 1'], 1]);
  });

  test('one name typed twice cannot finish, but two players who share it can', async () => {
    const { store, call, edit, begin, results } = await openScores();
    const sheetId = await begin('Red 1, RED 2');
    await expect(call('finish', { sheetId })).rejects.toThrow(/Two players are called “Red”/);
    await edit(sheetId, { kind: 'name', seat: 1, name: 'Red', isNamesake: true });
    expect(results(await call('finish', { sheetId }))).toEqual(['2. Red 1', '1. RED 2']);
    expect(listPlayers(store)).toHaveLength(2);
  });

  test('a rename, a merge and its Undo show on an open sheet', async () => {
    const { store, play, begin, sheet, write, undo, idOf } = await openScores();
    await play('Red 3');
    await play('Rde 3');
    const sheetId = await begin('Rde 1');
    const seated = async () => (await sheet(sheetId)).players[0].name;
    await write(() => changePlayer(store, idOf('Red'), { name: 'Crimson' }));
    await undoable(store, { scope: 'players/all', label: '', topics: [] }, () =>
      mergePlayers(store, idOf('Rde'), idOf('Crimson')),
    );
    expect(await seated()).toBe('Crimson');
    await undo('players/all');
    expect(await seated()).toBe('Rde');
  });
});

describe('a general sheet', () => {
  test('needs the name of its game', async () => {
    const { play } = await openScores();
    await expect(play('Red 1', { moduleId: 'general:rounds' })).rejects.toThrow(
      'Give the game a name first.',
    );
  });

  test('remembers that the lowest total wins its game', async () => {
    const { store, play, results } = await openScores();
    await play('Red 5 5, Blue 1 2', golf);
    const playId = await play('Red 1, Blue 9', { ...golf, edits: [{ kind: 'game', name: 'golf' }] });
    expect(results(playId)).toEqual(['1. Red 1', '2. Blue 9']);
    expect(listGameNames(store).filter(({ title }) => /golf/i.test(title))).toHaveLength(1);
  });

  test('is won as the game that is finally typed, unless the user has said how', async () => {
    const { begin, edit, play, sheet } = await openScores();
    await play('Red 5', golf);
    const winsAfterTyping = async (name, ...edits) => {
      const sheetId = await begin('Red 1', { moduleId: golf.moduleId, edits });
      await edit(sheetId, ...[...name].map((_, end) => ({ kind: 'game', name: name.slice(0, end + 1) })));
      return (await sheet(sheetId)).module.lowestWins ? 'lowest' : 'highest';
    };
    expect(await winsAfterTyping('Golf')).toBe('lowest');
    expect(await winsAfterTyping('Golf Mania')).toBe('highest');
    expect(await winsAfterTyping('Harbour', { kind: 'lowest-wins', lowestWins: true })).toBe('lowest');
    expect(await winsAfterTyping('Golf', { kind: 'lowest-wins', lowestWins: false })).toBe('highest');
  });

  test('is emptied by Play again, and keeps its game through a rename', async () => {
    const { store, call, play, sheet, write, idOf } = await openScores();
    const sheetId = sheetAt(await call('play-again', { playId: await play('Red 5 5', golf) }));
    await write(() => updateGame(store, 'golf', { title: 'Nine holes' }));
    const { module, players } = await sheet(sheetId);
    expect(module).toMatchObject({
      info: { name: 'Nine holes' },
      lowestWins: true,
      controls: [{ title: 'Round 1' }],
    });
    expect(players).toEqual([{ seat: 1, playerId: idOf('Red'), name: 'Red', colour: 1, answers: {} }]);
  });

  test('leaves out categories that were neither named nor answered, and has the others next time', async () => {
    const { call, play, sheet, logged } = await openScores();
    const moduleId = 'general:categories';
    const edits = [
      { kind: 'game', name: 'Reef' },
      { kind: 'name-row', control: 1, title: 'Bonus' },
    ];
    expect(logged(await play('Red 5', { moduleId, edits })).seats[0].categories).toEqual([
      ['Category 1', 5],
      ['Bonus', 0],
    ]);
    const { module } = await sheet(await call('start', { moduleId, gameId: 'reef' }));
    expect(module.controls.map(({ title }) => title)).toEqual(['Category 1', 'Bonus']);
  });
});
