import fs from 'node:fs';
import { expect, test } from 'vitest';
import { gameRecords } from '#main/games/records.ts';
import { emptyBinJob } from '#main/library/bin-actions.ts';
import { binEntries } from '#main/library/bin.ts';
import { putPicture } from '#main/library/games/pictures.ts';
import { localDay } from '#shared/core/dates.ts';
import { gameScope } from '#shared/library/game.ts';
import { playScope } from '#shared/library/play.ts';
import { openHistory } from '#test/main/history/history.ts';
import { fixture, PROJECT_DIR } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';

async function withGames(options) {
  const library = await openLibrary(options);
  library.write({
    'log.json': fixture('play-logs/bgstats.json'),
    'games.csv': fixture('play-logs/bgg-collection.csv'),
  });
  await library.import('log.json', 'games.csv');
  return { ...library, view: (id) => library.call('games:view', { id }) };
}

test('adding a game takes only its name, and a known one is not made twice', async () => {
  const library = await withGames();
  expect(await library.call('games:add', { title: ' Éowyn’s Ride ' })).toBe('eowyns-ride');
  expect(await library.call('games:add', { title: 'harbour lights' })).toBe('harbour-lights');
  expect((await library.cli('games', '--owned')).games.map(({ title }) => title)).toEqual([
    'Éowyn’s Ride',
    'Harbour Lights',
    'Orchard Race',
  ]);
  await expect(library.call('games:add', { title: ' ' })).rejects.toThrow('needs a name');
});

test('the command lists the games that fit', async () => {
  const library = await withGames();
  const ids = async (...flags) =>
    (await library.cli('games', ...flags)).games.filter(({ status }) => status).map(({ id }) => id);
  expect((await library.cli('games', '--owned')).games).toMatchObject([
    {
      id: 'orchard-race',
      title: 'Orchard Race',
      bggId: 900001,
      owned: true,
      minPlayers: 2,
      maxPlayers: 4,
      minutes: 45,
      plays: 2,
    },
  ]);
  expect(await ids('--players', '5')).toEqual(['harbour-lights']);
  expect(await ids('--minutes', '45')).toEqual(['orchard-race']);
  expect(await ids('--players', '5', '--owned')).toEqual([]);
  expect((await library.cli('games', '--players', 'many')).code).toBe(2);
});

test('a game’s page has its records and its latest plays', async () => {
  const library = await withGames();
  expect(await library.view('orchard-race')).toMatchObject({
    records: {
      plays: 2,
      lastPlayed: '2024-03-10',
      averageMinutes: 40,
      best: { score: 31, name: 'Ada' },
      mostWins: { names: ['Ada', 'Bo'], wins: 1 },
    },
    recent: [{ result: 'Bo won' }, { result: 'Ada won with 31' }],
  });
  expect(await library.view('nothing')).toBeNull();
});

test('one lowest-wins play does not turn the best score on a game’s page into the worst', async () => {
  const { library, log } = await openHistory();
  const table = (a, b) => [
    ['Ada', a],
    ['Bo', b],
  ];
  await log('Rummy', table(50, 20));
  await log('Rummy', table(30, 60));
  await log('Rummy', table(5, 90), { lowestWins: true });
  const best = async () => (await library.call('games:view', { id: 'rummy' })).records.best;
  expect(await best()).toMatchObject({ score: 60, name: 'Bo' });
  for (const low of [7, 25]) await log('Rummy', table(low, 40), { lowestWins: true });
  expect(await best()).toMatchObject({ score: 5, name: 'Ada' });
});

test('the first screen adds up the counted plays of this year', async () => {
  const { library, log } = await openHistory();
  const date = localDay(Date.now());
  await log('Rummy', [], { date, minutes: 50 });
  await log('Rummy', [], { date, minutes: 10 });
  await log('Snap', [], { date, isCounted: false });
  await log('Whist', [], { date: '2001-12-31' });
  expect((await library.call('games:lately')).year).toEqual({
    name: date.slice(0, 4),
    plays: 2,
    games: 1,
    minutes: 60,
  });
});

test('undoing a correction does not bring back a player or a game that was merged since', async () => {
  const { library, call, log, idOf, playOf } = await openHistory();
  await log('Gin', [['Robert', 1]]);
  await log('Rummy', [['Bob', 1]]);
  const playId = await log('Rummy', [['Bob', 5]]);
  await log('Snap', [['Bob', 6]], { playId });
  await call('merge-players', { fromId: await idOf('Bob'), intoId: await idOf('Robert') });
  await library.call('games:merge', { id: 'rummy', intoId: 'gin' });
  await library.call('journal:undo', { scope: playScope(playId) });
  expect(await playOf(playId)).toMatchObject({ gameId: 'gin', seats: [{ name: 'Robert', score: 5 }] });
});

test('a play in the Bin outlasts its game’s entry, and brings its game back with it', async () => {
  const { library, log, playOf } = await openHistory();
  const view = (id) => library.call('games:view', { id });
  const plays = {};
  for (const id of ['gin', 'snap', 'whist']) {
    plays[id] = { kind: 'plays', id: await log(id, []) };
    await library.call('library:remove', plays[id]);
    await library.call('library:remove', { kind: 'board-games', id });
  }
  const items = binEntries(library.context.store);
  await emptyBinJob.run(library.context, [items.find(({ title }) => title === 'gin').id]);
  for (const id of ['gin', 'snap']) {
    await library.call('library:restore', plays[id]);
    expect(await playOf(plays[id].id)).toMatchObject({ gameId: id });
    expect(await view(id)).toMatchObject({ isRemoved: false });
  }
  await emptyBinJob.run(library.context, null);
  expect(await view('whist')).toBeNull();
});

test('a photo that only an unsaved form has outlasts the emptying of the Bin', async () => {
  const { library, call } = await openHistory();
  const { store } = library.context;
  const id = await store.write([], () => putPicture(store, new Uint8Array([1])));
  await call('keep-form', { playId: null, form: JSON.stringify({ photos: [id] }) });
  await emptyBinJob.run(library.context, null);
  expect(await call('photo', { id })).not.toBeNull();
  await call('keep-form', { playId: null, form: null });
  await emptyBinJob.run(library.context, null);
  expect(await call('photo', { id })).toBeNull();
});

test('a rename and a merge are each one Undo', async () => {
  const library = await withGames();
  const before = await library.call('games:shelf');
  await library.call('games:change', { id: 'harbour-lights', changes: { title: 'Hafen' } });
  await library.call('games:merge', { id: 'orchard-race', intoId: 'harbour-lights' });
  expect(await library.view('orchard-race')).toMatchObject({
    game: { title: 'Hafen', status: 'owned' },
    records: { plays: 2 },
  });
  expect((await library.import('log.json')).imported).toMatchObject([{ outcome: 'unchanged' }]);

  for (let step = 0; step < 2; step++)
    await library.call('journal:undo', { scope: gameScope('harbour-lights') });
  expect(await library.call('games:shelf')).toEqual(before);
});

test('a game goes to the Bin and comes back, but not from under its plays', async () => {
  const library = await withGames();
  const item = { kind: 'board-games', id: 'harbour-lights' };
  await expect(library.call('library:remove', { ...item, id: 'orchard-race' })).rejects.toThrow(
    'has 2 plays',
  );
  await library.call('library:remove', item);
  expect(await library.view(item.id)).toMatchObject({ isRemoved: true });
  await library.call('library:restore', item);
  expect(await library.view(item.id)).toMatchObject({ isRemoved: false, game: { status: 'wished' } });
  await library.call('library:remove', item);
  await library.cli('bin', 'empty');
  expect(await library.view(item.id)).toBeNull();
});

test('emptying the Bin leaves a game that a score module belongs to', async () => {
  const library = await withGames({ starter: true });
  const id = await library.call('games:add', { title: 'Agricola' });
  await library.call('library:remove', { kind: 'board-games', id });
  await library.cli('bin', 'empty');
  expect(await library.view(id)).toMatchObject({ isRemoved: false, game: { status: null } });
});

test('a cover is kept and exported, and what is no picture is refused', async () => {
  const library = await withGames();
  const picture = fs.readFileSync(`${PROJECT_DIR}/resources/window-icon.png`, 'base64');
  await library.call('games:set-cover', { id: 'orchard-race', picture });
  const { cover } = (await library.view('orchard-race')).game;
  expect(await library.call('games:picture', { id: cover })).toBe(`data:image/png;base64,${picture}`);
  expect(gameRecords(library.context).map(({ parts }) => parts.join('/'))).toEqual([
    'Games.csv',
    'Covers/orchard-race.png',
  ]);
  await expect(
    library.call('games:set-cover', { id: 'orchard-race', picture: btoa('text') }),
  ).rejects.toThrow('no picture');
});

test('tonight begins with the last table, and knows who has played what', async () => {
  const library = await withGames();
  expect(await library.call('games:people')).toMatchObject({
    players: [{ name: 'Ada' }, { name: 'Bo' }],
    lastTable: ['1', '2'],
  });
  expect(await library.call('games:played-by', { playerIds: ['2', '9'] })).toEqual({ 'orchard-race': ['2'] });
});

test('any tool but Games can be hidden', async () => {
  const library = await openLibrary({ starter: true });
  for (const [tool, isHidden] of [
    ['campaign', true],
    ['decks', true],
    ['campaign', false],
  ])
    await library.call('games:hide-tool', { tool, isHidden });
  expect(await library.call('games:hidden-tools')).toEqual(['decks']);
  await expect(library.call('games:hide-tool', { tool: 'games', isHidden: true })).rejects.toThrow(
    'bad input',
  );
});
