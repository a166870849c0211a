import { expect, test } from 'vitest';
import { updateGame } from '#main/library/games/store.ts';
import { addPlay } from '#main/library/plays/store.ts';
import { modulePlist } from '#test/support/samples.ts';
import { openHistory } from './history.ts';
import { addAssortedPlays } from './samples.ts';

const box = (title) => ({ title, type: 'textbox' });

/** Finishes a sheet. `table` has each player's name and answers. */
async function score({ call }, table, { moduleId = 'harbour', edits = [] } = {}) {
  const sheetId = await call('score:start', { moduleId, players: table.length });
  const entries = table.flatMap(([name, ...points], index) => [
    { kind: 'name', seat: index + 1, name },
    ...points.map((amount, control) => ({
      kind: 'answer',
      seat: index + 1,
      control,
      answer: String(amount),
    })),
  ]);
  for (const edit of [...entries, ...edits]) await call('score:edit', { sheetId, edit });
  return call('score:finish', { sheetId });
}

test('finished sheets add up by game and by player', async () => {
  const { library, call, idOf, all } = await openHistory();
  await library.import(...library.write({ 'harbour.plist': modulePlist([box('Fish'), box('Boats')]) }));
  await score(library, [
    ['Red', 10, 2],
    ['Blue', 4, 4],
    ['', 1, 0],
  ]);
  await score(library, [
    ['red ', 2, 4],
    ['Blue', 3, 3],
  ]);
  await score(library, [['Red', 30, 0]]);
  const golf = {
    moduleId: 'general:rounds',
    edits: [
      { kind: 'game', name: 'Golf' },
      { kind: 'lowest-wins', lowestWins: true },
    ],
  };
  await score(
    library,
    [
      ['Red', 5, 5],
      ['Blue', 1, 2],
    ],
    golf,
  );
  await library.cli(
    'remove',
    'plays',
    await score(library, [
      ['Red', 99],
      ['Blue', 0],
    ]),
  );
  const [red, blue] = [await idOf('Red'), await idOf('Blue')];

  expect(await call('statistics', { game: 'harbour' })).toMatchObject({
    plays: 3,
    game: {
      standings: [
        { id: red, plays: 3, wins: 2, scores: { highest: { best: 30, sum: 48, count: 3 } } },
        { id: blue, plays: 2, wins: 1, scores: { highest: { best: 8, sum: 14, count: 2 } } },
      ],
    },
  });
  expect(await call('statistics', { players: [red] })).toMatchObject({
    plays: 4,
    player: {
      games: [
        { id: 'harbour', wins: 2 },
        { id: 'golf', wins: 0, scores: { lowest: { best: 10 } } },
      ],
      rivals: [{ id: blue, ahead: 1, level: 1, behind: 1 }],
    },
  });
  expect((await call('statistics', { game: 'harbour', players: [red] })).game.categories).toEqual([
    { title: 'Fish', average: 14 },
    { title: 'Boats', average: 2 },
  ]);
  expect((await call('statistics', { game: 'golf' })).game).toMatchObject({
    records: { best: { value: 3 } },
    categories: [{ title: 'Round 1' }, { title: 'Round 2' }],
  });
  expect(await all({ players: [blue], game: 'harbour' })).toHaveLength(2);
});

test('one lowest-wins play does not turn the best score into the worst', async () => {
  const { call, log } = await openHistory();
  await log(
    'Rounds',
    [
      ['Red', 50],
      ['Blue', 20],
    ],
    { minutes: 30 },
  );
  await log(
    'Rounds',
    [
      ['Red', 35],
      ['Blue', 40],
    ],
    { minutes: 90 },
  );
  await log(
    'Rounds',
    [
      ['Red', 2],
      ['Blue', 99],
    ],
    { lowestWins: true },
  );
  expect((await call('statistics', { game: 'rounds' })).game).toMatchObject({
    wins: 'highest',
    playsCountedOtherwise: 1,
    averageScore: 36.25,
    averageWinningScore: 45,
    records: {
      best: { value: 50, playId: 1 },
      worstWinning: { value: 40, playId: 2 },
      bestLosing: { value: 35 },
      longest: { value: 90 },
      shortest: { value: 30 },
    },
    spread: [1, 0, 0, 1, 1, 0, 1].map((scores, bar) => ({ from: 20 + 5 * bar, below: 25 + 5 * bar, scores })),
  });
});

test('a player: wins against table sizes, streaks, partners and rivals', async () => {
  const { call, log, idOf } = await openHistory();
  const won = { isWinner: true };
  await log('A', [
    ['Red', 9],
    ['Blue', 1],
    ['Green', 2],
    ['Guest', 0, { isGuest: true }],
  ]);
  await log('B', [['Red'], ['Blue']], { outcome: 'won' });
  await log('A', [['Red'], ['Blue']], { outcome: 'unrecorded' });
  const team = (name, side, more) => [name, null, { team: side, ...more }];
  await log('C', [team('Red', '1', won), team('Green', '1', won), team('Blue', '2'), team('Pink', '2')], {
    outcome: 'teams',
  });
  await log('B', [['Red'], ['Blue']], { outcome: 'lost' });
  await log(
    'A',
    [
      ['Red', 1],
      ['Blue', 2],
    ],
    { isCounted: false },
  );
  await log('A', [
    ['Red', 3],
    ['Blue', 3],
  ]);
  const [red, blue, green, pink] = await Promise.all(['Red', 'Blue', 'Green', 'Pink'].map(idOf));
  expect((await call('statistics', { players: [red] })).player).toMatchObject({
    wins: 4,
    decided: 5,
    contests: { plays: 3, wins: 3, expected: 1 / 4 + 2 / 4 + 1 },
    longestStreak: { wins: 3, firstPlay: 1, lastPlay: 4 },
    currentStreak: { wins: 1, firstPlay: 7 },
    partners: [
      { id: green, wins: 1, decided: 1 },
      { id: blue, wins: 1, decided: 2 },
    ],
    rivals: [
      { id: blue, ahead: 2, level: 1, behind: 0 },
      { id: green, ahead: 1, level: 0, behind: 0 },
      { id: pink, ahead: 1, level: 0, behind: 0 },
    ],
  });
});

test('seats count from the first player, and a play without one has none', async () => {
  const { call, log } = await openHistory();
  await log('A', [
    ['Red', 9, { role: 'Pilot' }],
    ['Blue', 1, { isFirst: true }],
    ['Green', 2],
  ]);
  await log('A', [
    ['Red', 9],
    ['Blue', 1, { role: 'Pilot' }],
  ]);
  expect((await call('statistics', { game: 'a' })).game).toMatchObject({
    turns: [
      { turn: 1, wins: 0, decided: 1 },
      { turn: 2, wins: 0, decided: 1 },
      { turn: 3, wins: 1, decided: 1 },
    ],
    roles: [{ role: 'Pilot', wins: 1, decided: 2 }],
    counts: [
      { count: 2, wins: 1, decided: 2 },
      { count: 3, wins: 1, decided: 3 },
    ],
  });
});

test('h-index, new games and unplayed games', async () => {
  const { library, call, log } = await openHistory();
  for (const [title, plays] of Object.entries({ A: 5, B: 3, C: 3, D: 3 }))
    for (let play = 0; play < plays; play++)
      await log(title, [], { date: play || title === 'D' ? '2025-02-01' : '2024-01-01' });
  await log('E', [], { date: '2024-05-05' });
  const { store } = library.context;
  await store.write([], () => ['a', 'e', 'lotr'].map((id) => updateGame(store, id, { status: 'owned' })));
  expect(await call('statistics', {})).toMatchObject({ hIndex: 3, unplayed: [{ id: 'lotr' }] });
  expect(await call('statistics', { from: '2025-01-01' })).toMatchObject({
    plays: 11,
    hIndex: 2,
    days: [['2025-02-01', 11]],
    newGames: [{ id: 'd', date: '2025-02-01' }],
    unplayed: [{ id: 'e' }, { id: 'lotr' }],
  });
});

test('each figure opens exactly the plays that it counts', async () => {
  const { library, call, idOf } = await openHistory();
  await addAssortedPlays(library.context.store, 600);
  const red = await idOf('Red');
  const filter = { game: 'harbour', players: [red], from: '2023-03-01' };
  const { player, game, plays, locations, days } = await call('statistics', filter);
  const { longestStreak: streak } = player;
  const figures = [
    [plays, { only: 'counted' }],
    [player.wins, { only: 'won' }],
    [player.decided, { only: 'decided' }],
    [player.contests.plays, { only: 'contests' }],
    [game.againstGame.decided, { only: 'against-game' }],
    [streak.wins, { only: 'won', firstPlay: streak.firstPlay, lastPlay: streak.lastPlay }],
    ...player.partners.map(({ id, decided }) => [decided, { only: 'partners', players: [red, id] }]),
    ...player.rivals.map((r) => [r.ahead + r.level + r.behind, { only: 'rivals', players: [red, r.id] }]),
    ...game.turns.map(({ turn, decided }) => [decided, { only: 'decided', turn }]),
    ...game.roles.map(({ role, decided }) => [decided, { only: 'decided', role }]),
    ...game.counts.map(({ count, decided }) => [decided, { only: 'decided', count }]),
    ...game.spread.map(({ from, below, scores }) => [
      scores,
      { wins: game.wins, scoreFrom: from, scoreBelow: below },
    ]),
    ...locations.map(({ name, plays: own }) => [own, { only: 'counted', location: name }]),
    ...days.map(([date, own]) => [own, { only: 'counted', from: date, to: date }]),
  ];
  expect(figures.filter(([count]) => count > 1).length).toBeGreaterThan(20);
  for (const [count, narrowing] of figures) {
    const { total } = await call('plays', { filter: { ...filter, ...narrowing }, limit: 1 });
    expect([narrowing, total]).toEqual([narrowing, count]);
  }

  const { games } = await call('statistics', {});
  const least = games[1].plays;
  expect((await call('plays', { filter: { least }, limit: 1 })).total).toBe(
    games.filter((one) => one.plays >= least).reduce((all, one) => all + one.plays, 0),
  );
});

test('figures follow the command line, a write during their loading, and a restored backup', async () => {
  const { library, call } = await openHistory();
  const { store } = library.context;
  await addAssortedPlays(store, 1000);
  const total = async () => (await call('choices')).plays;
  const loading = total();
  await store.write([], () => addPlay(store, { gameId: 'harbour' }));
  expect(await loading).toBe(1001);

  await library.cli('backup', library.at('all.sideboard'));
  await library.cli('remove', 'plays', '300');
  expect(await total()).toBe(1000);
  await addAssortedPlays(store, 300);
  expect(await total()).toBe(1300);
  await library.cli('restore', library.at('all.sideboard'));
  expect(await total()).toBe(1001);
});
