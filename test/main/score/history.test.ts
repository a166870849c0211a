import fs from 'node:fs';
import { expect, test } from 'vitest';
import { resultsOf, resultText } from '#shared/score/history.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';

const box = (title) => ({ title, type: 'textbox' });

async function openScores() {
  const library = await openLibrary();
  await library.import(...library.write({ 'harbour.plist': modulePlist([box('Fish'), box('Boats')]) }));
  const call = (verb, input) => library.call(`score:${verb}`, input);

  /** `table` has each player's name and answers. Returns the play's id. */
  const play = async (table, { moduleId = 'harbour', setup, edits = [] } = {}) => {
    const sheetId = await call('start', { moduleId, players: table.length, setup });
    const entries = table.flatMap(([name, ...points], index) => [
      { kind: 'name', seat: index + 1, name },
      ...points.map((amount, control) => ({
        kind: 'answer',
        seat: index + 1,
        control,
        answer: String(amount),
      })),
    ]);
    for (const edit of [...entries, ...edits]) await call('edit', { sheetId, edit });
    return call('finish', { sheetId });
  };
  const idOf = async (name) => (await call('players')).find((player) => player.name === name).id;
  const wins = async () =>
    (await call('statistics')).players.map(({ name, wins: won, plays }) => `${name} ${won}/${plays}`);
  return { library, call, play, idOf, wins };
}

test('a play keeps its date, notes, set-up and module, whatever happens to the module later', async () => {
  const { library, call, play } = await openScores();
  const details = { notes: 'Stormy.', playedAt: new Date(2024, 2, 14, 23, 30).getTime() };
  const playId = await play(
    [
      ['Red', 3, 4],
      ['Blue', 9],
    ],
    { setup: 'North map', edits: [{ kind: 'details', details }] },
  );
  await library.import(...library.write({ 'harbour.plist': modulePlist([box('Whales')]) }));
  expect(resultText(await call('play', { playId }))).toBe(
    'Harbour, 2024-03-14\n1st Blue: 9\n2nd Red: 7\nNorth map\nStormy.',
  );
  expect(await call('sheets')).toEqual([]);
  expect(await call('is-outdated', { sheetId: await call('correct', { playId }) })).toBe(false);
});

test('a correction changes the play only when it is finished', async () => {
  const { call, play, wins } = await openScores();
  const playId = await play([
    ['Red', 3],
    ['Blue', 9],
  ]);
  const sheetId = await call('correct', { playId });
  await call('edit', { sheetId, edit: { kind: 'answer', seat: 1, control: 0, answer: '30' } });
  expect([await call('correct', { playId }), await wins()]).toEqual([sheetId, ['Blue 1/1', 'Red 0/1']]);
  expect([await call('finish', { sheetId }), await wins()]).toEqual([playId, ['Red 1/1', 'Blue 0/1']]);
});

test('statistics by game and by player', async () => {
  const { call, play, idOf } = await openScores();
  await play([
    ['Red', 10, 2],
    ['Blue', 4, 4],
    ['', 1, 0],
  ]);
  await play([
    ['red ', 2, 4],
    ['Blue', 3, 3],
  ]);
  await play([['Red', 30, 0]]);
  const golf = { moduleId: 'general:rounds', edits: [{ kind: 'game', name: 'Golf', lowestWins: true }] };
  await play(
    [
      ['Red', 5, 5],
      ['Blue', 1, 2],
    ],
    golf,
  );
  await call('set-play-removed', {
    playId: await play([
      ['Red', 99],
      ['Blue', 0],
    ]),
    removed: true,
  });

  expect(await call('statistics', { game: 'harbour' })).toMatchObject({
    plays: 3,
    players: [
      { name: 'Red', plays: 3, wins: 2, best: 30, average: 16 },
      { name: 'Blue', plays: 2, wins: 1, best: 8, average: 7 },
    ],
  });
  const playerId = await idOf('Red');
  expect(await call('statistics', { playerId })).toMatchObject({
    plays: 4,
    games: [
      { name: 'Harbour', wins: 2 },
      { name: 'Golf', wins: 0, best: 10 },
    ],
    opponents: [{ name: 'Blue', ahead: 1, level: 1, behind: 1 }],
  });
  expect((await call('statistics', { game: 'harbour', playerId })).categories).toEqual([
    { title: 'Fish', average: 14 },
    { title: 'Boats', average: 2 },
  ]);
  expect(await call('statistics', { game: 'golf' })).toMatchObject({
    games: [{ best: 3 }],
    categories: [{ title: 'Round 1' }, { title: 'Round 2' }],
  });
  expect(await call('plays', { playerId: await idOf('Blue'), game: 'harbour', limit: 9 })).toHaveLength(2);
});

test('a new sheet seats the last players in their colours', async () => {
  const { call, play } = await openScores();
  await play(
    [
      ['Red', 1],
      ['Blue', 2],
    ],
    { edits: [{ kind: 'colour', seat: 1, colour: 7 }] },
  );
  const { players } = await call('sheet', {
    sheetId: await call('start', { moduleId: 'harbour', players: 3 }),
  });
  expect(players.map(({ name, colour }) => [name, colour])).toEqual([
    ['Red', 7],
    ['Blue', 2],
    ['', 1],
  ]);
});

test('Play again keeps a general sheet’s name and way of winning, and empties it', async () => {
  const { call, play } = await openScores();
  const edits = [{ kind: 'game', name: 'Golf', lowestWins: true }];
  const playId = await play([['Red', 5, 5]], { moduleId: 'general:rounds', edits });
  const { module, players } = await call('sheet', { sheetId: await call('play-again', { playId }) });
  expect(module).toMatchObject({
    info: { name: 'Golf' },
    lowestWins: true,
    controls: [{ title: 'Round 1' }],
  });
  expect(players).toEqual([{ seat: 1, name: 'Red', colour: 1, answers: {} }]);
});

test('two players of one name cannot finish, and their sheet stays', async () => {
  const { call, play } = await openScores();
  await expect(
    play([
      ['Red', 1],
      ['RED', 2],
    ]),
  ).rejects.toThrow(/Two players are called “Red”/);
  expect(await call('sheets')).toHaveLength(1);
});

test('a new name shows in old plays and open sheets, and cannot be another player’s', async () => {
  const { call, play, idOf } = await openScores();
  const playId = await play([
    ['Red', 3],
    ['Blue', 1],
  ]);
  const sheetId = await call('start', { moduleId: 'harbour', players: 2 });
  const red = { playerId: await idOf('Red'), colour: 1 };
  await expect(call('change-player', { ...red, name: 'blue' })).rejects.toThrow(/merge them/);
  await call('change-player', { ...red, name: 'Crimson' });
  expect(resultsOf(await call('play', { playId }))[0].name).toBe('Crimson');
  expect((await call('sheet', { sheetId })).players[0].name).toBe('Crimson');
});

test('players are merged and parted again, unless they have met', async () => {
  const { call, play, idOf, wins } = await openScores();
  await play([
    ['Red', 3],
    ['Blue', 1],
  ]);
  await play([
    ['Rde', 3],
    ['Blue', 1],
  ]);
  const [red, typo, blue] = await Promise.all(['Red', 'Rde', 'Blue'].map(idOf));
  await expect(call('merge-players', { fromId: blue, intoId: red })).rejects.toThrow(/met in 1 play/);
  const playIds = await call('merge-players', { fromId: typo, intoId: red });
  expect(await wins()).toEqual(['Red 2/2', 'Blue 0/2']);
  await call('merge-players', { fromId: red, intoId: typo, playIds });
  expect(await wins()).toEqual(['Rde 1/1', 'Red 1/1', 'Blue 0/2']);
});

test('the CSV has a row for each result, and no name runs as a formula', async () => {
  const { library, call, play } = await openScores();
  const details = { playedAt: new Date(2024, 2, 14).getTime(), notes: 'a, b' };
  await play(
    [
      ['=Red', -3, 1],
      ['Blue', 9],
    ],
    { edits: [{ kind: 'details', details }] },
  );
  library.desk.picks = library.at('plays.csv');
  await call('export-plays', { game: 'harbour' });
  expect(fs.readFileSync(library.desk.picks, 'utf8').trim().split('\r\n')).toEqual([
    'Play,Date,Game,Player,Place,Total,Notes,Set-up,Fish,Boats',
    `1,2024-03-14,Harbour,'=Red,2,-2,"a, b",,-3,1`,
    '1,2024-03-14,Harbour,Blue,1,9,"a, b",,9,0',
  ]);
});

test('free categories that were neither named nor answered are left out of the play', async () => {
  const { call, play } = await openScores();
  const edits = [{ kind: 'name-row', control: 1, title: 'Bonus' }];
  const playId = await play([['Red', 5]], { moduleId: 'general:categories', edits });
  expect((await call('play', { playId })).module.controls.map(({ title }) => title)).toEqual([
    'Category 1',
    'Bonus',
  ]);
});

test('categories come in the order of the sheet, not of the arithmetic', async () => {
  const { library, call, play } = await openScores();
  const fish = { title: 'Fish', type: 'textboxVar', varname: 'fish' };
  const calc = { 'x-title': 'Fish', type: 'multiplyAdd', var1: 'fish', fixed: 2 };
  await library.import(...library.write({ 'harbour.plist': modulePlist([fish, box('Boats')], [calc]) }));
  await play([['Red', 3, 1]]);
  expect((await call('statistics', { game: 'harbour' })).categories).toEqual([
    { title: 'Fish', average: 6 },
    { title: 'Boats', average: 1 },
  ]);
});
