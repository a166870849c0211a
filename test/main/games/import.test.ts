import { expect, test } from 'vitest';
import { gameOfItem } from '#main/library/games/items.ts';
import { addGame, requireGame } from '#main/library/games/store.ts';
import { addPlayer, changePlayer, listPlayers } from '#main/library/players/store.ts';
import { addPlay, playsWhere, updatePlay } from '#main/library/plays/store.ts';
import { SHELF_SCOPE } from '#shared/library/game-routes.ts';
import { gameScope } from '#shared/library/game.ts';
import { codes, fixture } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { bggPlays, bgStats, gameNights } from './logs.ts';

const SAMPLES = ['bgstats.json', 'bgg-plays.xml', 'bgg-collection.csv'];

async function withSamples(options) {
  const library = await openLibrary(options);
  library.write(Object.fromEntries(SAMPLES.map((name) => [name, fixture(`play-logs/${name}`)])));
  const { store } = library.context;
  return {
    ...library,
    store,
    change: (change) => store.write([], change),
    plays: () => playsWhere(store, '1 ORDER BY date, p.id'),
    results: () =>
      playsWhere(store, '1 ORDER BY date, p.id').map(({ seats }) =>
        seats.map(({ name, score, isWinner }) => `${name} ${score}${isWinner ? ' won' : ''}`).join(', '),
      ),
  };
}

test('BG Stats: sums are worked out, and a winner without points stands', async () => {
  const library = await withSamples();
  const report = await library.cli('import', library.at('bgstats.json'));
  expect(report).toMatchObject({ code: 0, problems: [], imported: [{ kind: 'plays', outcome: 'added' }] });
  expect(library.results()).toEqual(['Ada 31 won, Bo 21', 'Ada null, Bo null won']);
  expect(library.plays()[0]).toMatchObject({
    gameTitle: 'Orchard Race',
    date: '2024-03-09',
    time: '19:30',
    minutes: 40,
    location: 'Kitchen',
  });
});

test('BGG plays: the recorded winner of a tie stands', async () => {
  const library = await withSamples();
  expect(codes(await library.import('bgg-plays.xml'))).toEqual([]);
  expect(library.results()).toEqual(['Ada 10 won, Bo 10']);
});

test('a BGG collection is games, and neither cards nor a deck', async () => {
  const library = await withSamples();
  expect((await library.import('bgg-collection.csv')).imported).toMatchObject([{ kind: 'board-games' }]);
  expect(requireGame(library.store, 'orchard-race')).toMatchObject({
    status: 'owned',
    bggId: 900001,
    year: 2019,
    weight: 2,
    minPlayers: 2,
    maxPlayers: 4,
    minMinutes: 30,
    minutes: 45,
  });
  expect(requireGame(library.store, 'harbour-lights').status).toBe('wished');
});

test('games match by BGG id, then by name, but never a namesake with another id', async () => {
  const library = await withSamples();
  await library.change(() => {
    addGame(library.store, { title: 'Obstgarten', bggId: 900001 });
    addGame(library.store, { title: 'DOMINION' });
  });
  const games = [
    ['Orchard Race', 900001],
    ['Dominion', 36218],
    ['Dominion', 5],
    ['Obstgarten', 6],
  ];
  library.write({ 'plays.xml': bggPlays(games.map((game, id) => ({ id, game }))) });
  await library.import('plays.xml');
  expect(library.plays().map(({ gameId }) => gameId)).toEqual([
    'obstgarten',
    'dominion',
    'dominion-2',
    'obstgarten-2',
  ]);
  expect(requireGame(library.store, 'dominion')).toMatchObject({ title: 'DOMINION', bggId: 36218 });
});

test('bundled games meet their other names and editions, and take a file’s facts', async () => {
  const library = await withSamples({ starter: true });
  expect(requireGame(library.store, 'catan')).toMatchObject({ bggId: 13, maxPlayers: 4, minutes: 120 });
  expect(requireGame(library.store, 'aeons-end')).toMatchObject({ isCooperative: true, minutes: 60 });
  const games = [
    { name: 'Die Siedler von Catan', bggId: 13, maxPlayerCount: 6 },
    { name: 'Dominion (Second Edition)', bggId: 209418 },
    { name: 'Azul', bggId: 7 },
    { name: 'Root', bggId: 8 },
    { name: 'Root', bggId: 237182 },
  ].map((game, id) => ({ ...game, id }));
  const plays = games.map(({ id }) => ({ uuid: `${id}`, gameRefId: id, playDate: '2024-01-01' }));
  await library.import(...library.write({ 'editions.json': bgStats({ games, plays }) }));
  expect(library.plays().map(({ gameId }) => gameId)).toEqual([
    'catan',
    'dominion',
    'azul',
    'root-2',
    'root',
  ]);
  expect(requireGame(library.store, 'catan')).toMatchObject({ title: 'Catan', maxPlayers: 6, minutes: 120 });
});

test('namesakes stay two people, whichever order a later export has them in', async () => {
  const library = await withSamples();
  const players = [
    { id: 1, uuid: 'one', name: 'Sam' },
    { id: 2, uuid: 'two', name: 'Sam' },
  ];
  const play = (uuid, playerRefId) => ({
    uuid,
    gameRefId: 1,
    playDate: '2024-01-01',
    playerScores: [{ playerRefId }],
  });
  const games = [{ id: 1, name: 'Orchard Race' }];
  library.write({
    'first.json': bgStats({ games, players, plays: [play('a', 1)] }),
    'later.json': bgStats({ games, players: players.toReversed(), plays: [play('b', 2), play('c', 1)] }),
  });
  await library.import('first.json');
  await library.import('later.json');
  expect(library.plays().map(({ seats }) => seats[0].playerId)).toEqual(['1', '2', '1']);
});

test('importing again adds only what is new, and keeps every correction', async () => {
  const library = await withSamples();
  await library.import('bgstats.json');
  const [first, second] = library.plays();
  await library.change(() => {
    updatePlay(library.store, first.id, { seats: [first.seats[0], { ...first.seats[1], score: 22 }] });
    changePlayer(library.store, first.seats[0].playerId, { name: 'Adelaide' });
  });
  await library.call('library:remove', { kind: 'plays', id: second.id });
  await library.call('games:change', { id: 'orchard-race', changes: { title: 'Obstgarten', bggId: null } });
  expect((await library.import('bgstats.json')).imported).toMatchObject([{ outcome: 'unchanged' }]);

  const later = JSON.parse(fixture('play-logs/bgstats.json'));
  later.plays.push({ ...later.plays[0], uuid: 'new', playDate: '2024-04-01 20:00:00' });
  library.write({ 'later.json': JSON.stringify(later) });
  await library.import('later.json');
  expect(library.results()).toEqual(['Adelaide 31 won, Bo 22', 'Adelaide 31 won, Bo 21']);
  expect(library.plays().map(({ gameTitle }) => gameTitle)).toEqual(['Obstgarten', 'Obstgarten']);
});

test('a game follows a later file, but for what the user has corrected or removed', async () => {
  const library = await withSamples();
  const header = 'objectname,objectid,own,wishlist,maxplayers,playingtime,itemtype\n';
  const expansion = (title, id, own) => `Orchard: ${title},${id},${own},0,,,expansion\n`;
  library.write({
    'first.csv': `${header}Orchard,1,0,1,4,45,\nGone,2,1,0,,,\n${expansion('Crows', 3, 0)}${expansion('Fog', 4, 1)}`,
    'later.csv': `${header}Orchard,1,1,0,5,60,\nGone,2,1,0,,,\n${expansion('Crows', 3, 1)}${expansion('Fog', 4, 1)}`,
  });
  await library.import('first.csv');
  const expansions = requireGame(library.store, 'orchard').expansions.slice(0, 1);
  await library.call('games:change', { id: 'orchard', changes: { minutes: 90, expansions } });
  await library.call('library:remove', { kind: 'board-games', id: 'gone' });
  await library.import('later.csv');
  expect(requireGame(library.store, 'orchard')).toMatchObject({
    status: 'owned',
    maxPlayers: 5,
    minutes: 90,
    expansions: [{ title: 'Orchard: Crows', isOwned: true }],
  });
  expect((await library.call('games:shelf')).map(({ id }) => id)).not.toContain('gone');
});

test('a play that was logged in two places is one play, and two alike in one app are two', async () => {
  const library = await withSamples();
  const players = [
    { name: 'Ada', score: 31, win: 1 },
    { name: 'Bo', score: 21, win: 0 },
  ];
  library.write({
    'plays.xml': bggPlays([
      { id: 1, players },
      { id: 2, players },
    ]),
  });
  await library.import('bgstats.json', 'plays.xml');
  expect(library.plays()).toHaveLength(3);
  expect(listPlayers(library.store)).toHaveLength(2);

  await library.change(() => updatePlay(library.store, library.plays()[0].id, { date: '2024-03-08' }));
  await library.import('plays.xml');
  expect(library.plays()).toHaveLength(3);
});

test('a play that was scored here and sent to the phone does not come back as a second one', async () => {
  const library = await withSamples();
  await library.change(() => {
    const seat = (name, score, isWinner) => ({
      playerId: addPlayer(library.store, name).id,
      score,
      isWinner,
    });
    const seats = [seat('Bo', 21, false), seat('Ada', 31, true)];
    addPlay(library.store, {
      gameId: addGame(library.store, { title: 'Orchard Race' }).id,
      date: '2024-03-09',
      seats,
    });
  });
  expect((await library.import('bgstats.json')).imported).toMatchObject([
    { detail: '1 play and details of 1 known game' },
  ]);
});

test('one Undo takes an import back whole, and Redo brings it again', async () => {
  const library = await withSamples({ starter: true });
  const tables = ['games', 'players', 'play_log', 'play_seats', 'imported_games', 'imported_players'];
  const dump = () => tables.map((table) => library.store.all(`SELECT * FROM ${table} ORDER BY 1, 2`));
  library.write({ 'nights.json': gameNights({ plays: 60 }) });
  const before = dump();
  await library.import('nights.json', 'bgg-collection.csv');
  const after = dump();
  expect(library.plays()).toHaveLength(60);
  expect(library.plays().at(-1).gameId).toBe('dominion');

  // An import that changes nothing is no step.
  await library.import('nights.json', 'bgg-collection.csv');
  await library.call('journal:undo', { scope: SHELF_SCOPE });
  expect(dump()).toEqual(before);
  await library.call('journal:redo', { scope: SHELF_SCOPE });
  expect(dump()).toEqual(after);
});

test('undoing an import keeps a play that was logged since, with its game and player', async () => {
  const library = await withSamples();
  await library.import('bgstats.json');
  const [{ gameId, seats }] = library.plays();
  await library.change(() => addPlay(library.store, { gameId, seats: [seats[0]] }));
  await library.call('journal:undo', { scope: SHELF_SCOPE });
  expect(library.plays()).toMatchObject([{ gameTitle: 'Orchard Race', seats: [{ name: 'Ada' }] }]);
});

test('undoing an import keeps a game that another was merged into since, with that one’s items', async () => {
  const library = await withSamples({ starter: true });
  await library.import('bgstats.json');
  await library.call('games:merge', { id: 'azul', intoId: 'orchard-race' });
  await library.call('journal:undo', { scope: SHELF_SCOPE });
  expect(library.plays()).toEqual([]);
  expect(gameOfItem(library.store, 'modules', 'azul')).toBe('orchard-race');
  await library.call('journal:undo', { scope: gameScope('orchard-race') });
  expect(gameOfItem(library.store, 'modules', 'azul')).toBe('azul');
});

test('opening a file shows its preview, which changes nothing; its choices are carried out and remembered', async () => {
  const library = await withSamples();
  const paths = [library.at('bgstats.json')];
  const adelaide = await library.change(() => {
    addGame(library.store, { title: 'Obstgarten' });
    addPlayer(library.store, 'Bo');
    return addPlayer(library.store, 'Adelaide').id;
  });
  await library.call('library:open', { paths });
  expect(library.desk.shown).toEqual([{ tool: 'games', path: ['import', ...paths] }]);

  const preview = await library.call('games:preview', { paths });
  expect(preview).toMatchObject({
    newPlays: 2,
    newGames: 1,
    newPlayers: 1,
    span: ['2024-03-09', '2024-03-10'],
    games: [{ name: 'Orchard Race', plays: 2, target: null }],
    players: [
      { name: 'Ada', target: null },
      { name: 'Bo', by: 'name' },
    ],
  });
  expect(library.plays()).toEqual([]);

  const choices = {
    games: { [preview.games[0].key]: 'obstgarten' },
    players: { [preview.players[0].key]: adelaide },
  };
  expect(await library.call('games:import', { paths, ...choices })).toMatchObject({
    newGames: 0,
    newPlayers: 0,
  });
  expect(library.plays()[0]).toMatchObject({
    gameId: 'obstgarten',
    seats: [{ name: 'Adelaide' }, { name: 'Bo' }],
  });
  expect(await library.call('games:preview', { paths })).toMatchObject({
    newPlays: 0,
    knownPlays: 2,
    games: [{ by: 'earlier', target: { id: 'obstgarten' } }],
  });
});

test('a broken file does not stop the good one beside it, and a play without a date is kept', async () => {
  const library = await withSamples();
  library.write({
    'cut.json': fixture('play-logs/bgstats.json').subarray(0, 700),
    'plays.xml': bggPlays([{ id: 1 }, { id: 2, date: '0000-00-00' }]),
  });
  expect(codes(await library.import('cut.json', 'plays.xml'))).toEqual(['error bad-json', 'warning no-date']);
  expect(library.plays().map(({ date }) => date)).toEqual(['2024-03-09', '2024-03-09']);
  await expect(library.call('games:preview', { paths: [library.at('cut.json')] })).rejects.toThrow(
    'cut short',
  );
});
