import { describe, expect, test } from 'vitest';
import { linkItem } from '#main/library/games/items.ts';
import { updatePlay } from '#main/library/plays/store.ts';
import { entryOf, formOf } from '#shared/history/form.ts';
import { outcomeText, resultText } from '#shared/history/result.ts';
import { PLAYERS_SCOPE } from '#shared/library/player.ts';
import { DOT_PNG } from './samples.ts';
import { openHistory } from './history.ts';

describe('every play fits', () => {
  test.each([
    [
      'with points',
      [
        ['A', 3],
        ['B', 9],
        ['C', 3],
      ],
      {},
      '',
      [
        [2, false],
        [1, true],
        [2, false],
      ],
    ],
    [
      'lowest wins',
      [
        ['A', 3],
        ['B', 9],
      ],
      { lowestWins: true },
      '',
      [
        [1, true],
        [2, false],
      ],
    ],
    [
      'a chosen winner',
      [
        ['A', 10, { isWinner: false }],
        ['B', 10],
      ],
      {},
      '',
      [
        [2, false],
        [1, true],
      ],
    ],
    [
      'no points',
      [['A'], ['B', null, { isWinner: true }]],
      {},
      '',
      [
        [null, false],
        [1, true],
      ],
    ],
    [
      'no winner',
      [['A'], ['B']],
      {},
      'No winner',
      [
        [null, false],
        [null, false],
      ],
    ],
    [
      'won together',
      [['A'], ['B']],
      { outcome: 'won' },
      'Won together',
      [
        [null, true],
        [null, true],
      ],
    ],
    [
      'lost together',
      [
        ['A', 5],
        ['B', 1],
      ],
      { outcome: 'lost' },
      'Lost together',
      [
        [null, false],
        [null, false],
      ],
    ],
    ['won solo', [['A', 40]], { outcome: 'won' }, 'Won solo', [[null, true]]],
    ['no players', [], { outcome: 'unrecorded' }, 'No result', []],
  ])('%s', async (_name, seats, details, text, results) => {
    const { log, playOf } = await openHistory();
    const play = await playOf(await log('Game', seats, details));
    expect([outcomeText(play), play.seats.map(({ rank, isWinner }) => [rank, isWinner])]).toEqual([
      text,
      results,
    ]);
  });

  test('forty players, a guest who gets no statistics, and two people of one name', async () => {
    const { log, call, wins, all } = await openHistory();
    await log(
      'Werewolf',
      Array.from({ length: 40 }, (_, seat) => [`Villager ${seat}`, null, { isGuest: true }]),
    );
    await log('Chess', [
      ['Alex', 1],
      ['Alex', 0, { isNamesake: true }],
    ]);
    expect((await all()).map(({ seats }) => seats.length)).toEqual([2, 40]);
    expect(await wins()).toEqual(['Alex 1/1', 'Alex 0/1']);
    await expect(log('Chess', [['Bo'], ['bo ']])).rejects.toThrow('Bo has two seats');
    expect(await call('players')).toHaveLength(2);
  });

  test('the form remembers the table, and how a game is won', async () => {
    const { log, call } = await openHistory();
    await log(
      'Hearts',
      [
        ['Red', 3],
        ['Blue', 9],
      ],
      { lowestWins: true, date: '2025-01-01' },
    );
    await log('Pandemic', [['Blue', null, { role: 'Medic' }], ['Green']], {
      outcome: 'lost',
      location: ' Café ',
    });
    expect(await call('last-table')).toMatchObject({
      location: 'Café',
      seats: [{ name: 'Blue' }, { name: 'Green' }],
    });
    expect(await call('hints', { gameId: 'hearts' })).toMatchObject({
      lowestWins: true,
      isCooperative: false,
    });
    expect(await call('hints', { gameId: 'pandemic' })).toMatchObject({
      isCooperative: true,
      roles: ['Medic'],
    });
  });

  test('a deck has a record', async () => {
    const { library, log, call } = await openHistory();
    library.write({ 'Gondor.txt': '4x Athelas\n2x Éowyn, Lady of Rohan\n' });
    const [{ id }] = (await library.import('Gondor.txt')).imported;
    const { store } = library.context;
    await store.write([], () => linkItem(store, 'decks', id, { title: 'The Lord of the Rings TCG' }));
    const [deck] = (await call('hints', { gameId: 'lotr' })).decks;
    expect(deck).toEqual({ id, name: 'Gondor' });
    const game = { game: { id: 'lotr', title: '' } };
    await log(
      '',
      [
        ['Red', 1, { deck }],
        ['Blue', 0],
      ],
      game,
    );
    await log(
      '',
      [
        ['Red', 0, { deck }],
        ['Blue', 1],
      ],
      { ...game, date: '2025-04-01' },
    );
    await log('', [['Red', null, { deck }], ['Blue']], game);
    await log(
      '',
      [
        ['Red', 1, { deck }],
        ['Blue', 0],
      ],
      { ...game, isCounted: false },
    );
    await log(
      '',
      [
        ['Red', 1],
        ['Blue', 0],
      ],
      game,
    );
    expect(await call('deck-record', { deckId: id })).toEqual({
      plays: 3,
      wins: 1,
      losses: 1,
      lastPlayed: '2025-04-01',
    });
    expect((await call('plays', { filter: { deck: id }, limit: 9 })).total).toBe(4);
  });
});

describe('a correction', () => {
  test('keeps what the form does not show, and can be undone', async () => {
    const { library, log, call, playOf, wins } = await openHistory();
    const playId = await log('Harbour', [
      ['Red', 9],
      ['Blue', 9],
    ]);
    const { store } = library.context;
    const [red, blue] = (await playOf(playId)).seats;
    const seats = [
      { ...red, rank: 2, isWinner: false, colour: 7, categories: [['Fish', 9]] },
      { ...blue, tieBreaker: 'Most boats' },
    ];
    const setup = { cards: ['north'], extras: [], switches: [], text: 'North map' };
    await store.write([], () => updatePlay(store, playId, { seats, setup, time: '19:30' }));
    const before = await playOf(playId);

    await call('save', { playId, play: entryOf({ ...formOf(before), notes: 'Stormy.' }) });
    expect(await playOf(playId)).toEqual({ ...before, notes: 'Stormy.' });
    expect(resultText(await playOf(playId))).toBe(
      'Harbour, 2025-03-09\n1st Blue: 9 (tie-breaker: Most boats)\n2nd Red: 9\nNorth map\nStormy.',
    );

    const form = { ...formOf(before), areWinnersChosen: false };
    form.seats[0].score = '9+3';
    await call('save', { playId, play: entryOf(form) });
    expect(await wins()).toEqual(['Red 1/1', 'Blue 0/1']);
    for (let step = 0; step < 2; step++) await library.call('journal:undo', { scope: `plays/${playId}` });
    expect([await playOf(playId), await wins()]).toEqual([before, ['Red 0/1', 'Blue 1/1']]);
  });

  test('that was only typed is kept until it is saved', async () => {
    const { call, log } = await openHistory();
    await call('keep-form', { playId: null, form: 'typed' });
    expect(await call('kept-form', { playId: null })).toBe('typed');
    await log('Chess', []);
    expect(await call('kept-form', { playId: null })).toBeNull();
  });
});

describe('players', () => {
  test('a new name shows in old plays, also if only its case differs', async () => {
    const { call, log, idOf, playOf } = await openHistory();
    const playId = await log('Harbour', [
      ['red', 3],
      ['Blue', 1],
    ]);
    await call('change-player', { playerId: await idOf('red'), name: 'Red', colour: 5 });
    expect((await playOf(playId)).seats[0]).toMatchObject({ name: 'Red', colour: 5 });
    await expect(
      call('change-player', { playerId: await idOf('Red'), name: ' ', colour: 5 }),
    ).rejects.toThrow('needs a name');
  });

  test('are merged and parted again, unless they have met', async () => {
    const { library, call, log, idOf, wins, all } = await openHistory();
    await log('Harbour', [
      ['Red', 3],
      ['Blue', 1],
    ]);
    await log('Harbour', [
      ['Rde', 3],
      ['Blue', 1],
    ]);
    const [red, typo, blue] = await Promise.all(['Red', 'Rde', 'Blue'].map(idOf));
    await expect(call('merge-players', { fromId: blue, intoId: red })).rejects.toThrow(/met in 1 play/);
    expect(await all({ players: [red] })).toHaveLength(1);
    await call('merge-players', { fromId: typo, intoId: red });
    expect([await wins(), (await all({ players: [typo] })).length]).toEqual([['Red 2/2', 'Blue 0/2'], 2]);
    await library.call('journal:undo', { scope: PLAYERS_SCOPE });
    expect([await wins(), (await all({ players: [red] })).length]).toEqual([
      ['Blue 0/2', 'Red 1/1', 'Rde 1/1'],
      1,
    ]);
  });
});

test('a play goes to the Bin with its photos, comes back, and leaves nothing once the Bin is emptied', async () => {
  const { library, call, log, all, playOf } = await openHistory();
  library.write({ 'table.png': DOT_PNG, 'notes.png': 'no picture' });
  library.desk.picks = library.at('notes.png');
  await expect(call('choose-photos')).rejects.toThrow('This is no JPEG');
  library.desk.picks = library.at('table.png');
  const photos = await call('choose-photos');
  const playId = await log('Harbour', [['Red', 3]], { photos });
  expect(await call('photo', { id: photos[0] })).toBe(`data:image/png;base64,${DOT_PNG.toString('base64')}`);
  expect(await all()).toHaveLength(1);

  await library.cli('remove', 'plays', playId);
  expect([await all(), await call('players'), await call('play', { playId })]).toEqual([[], [], null]);
  const { items } = await library.cli('bin');
  expect(items).toMatchObject([{ kind: 'plays', title: 'Harbour, 2025-03-09' }]);
  await library.cli('bin', 'restore', items[0].id);
  expect([(await playOf(playId)).photos, (await all()).length]).toEqual([photos, 1]);

  await library.cli('remove', 'plays', playId);
  expect(await library.cli('bin', 'empty')).toMatchObject({ code: 0 });
  expect(await call('photo', { id: photos[0] })).toBeNull();
  expect(library.context.store.all('SELECT * FROM play_seats')).toEqual([]);
});

describe('the command line', () => {
  async function withPlays() {
    const history = await openHistory({ starter: true });
    await history.log(
      'Harbour',
      [
        ['Red', 3, { role: 'Pilot' }],
        ['Blue', 9],
      ],
      { minutes: 40, location: 'Home' },
    );
    await history.log(
      'Golf',
      [
        ['Red', 5],
        ['Alex', 7],
      ],
      { date: '2025-04-01', isCounted: false, minutes: 5 },
    );
    await history.log('Harbour', [['Alex', 1, { isNamesake: true }]], { date: '2024-12-31' });
    return history.library;
  }

  test('lists and adds up plays under its filters', async () => {
    const { cli, text } = await withPlays();
    expect((await cli('history', '--game', 'HARBOUR', '--from', '2025-03-09')).plays).toMatchObject([
      {
        id: '1',
        game: 'Harbour',
        date: '2025-03-09',
        minutes: 40,
        location: 'Home',
        counted: true,
        notes: '',
        players: [
          { name: 'Red', score: 3, winner: false, rank: 2, team: null, role: 'Pilot' },
          { name: 'Blue', score: 9, winner: true, rank: 1, team: null, role: null },
        ],
      },
    ]);
    expect((await cli('history', '--player', 'red')).plays.map(({ game }) => game)).toEqual([
      'Golf',
      'Harbour',
    ]);
    expect(await cli('history', 'stats')).toMatchObject({
      code: 0,
      plays: 2,
      games: 1,
      minutes: 40,
      hIndex: 1,
    });
    expect(await cli('history', 'stats', '--to', '2024-12-31')).toMatchObject({
      plays: 1,
      players: [{ name: 'Alex', plays: 1, wins: 0 }],
    });
    expect((await text('history', '--game', 'golf')).out).toBe(
      '2025-04-01  Golf  Alex 7 (won), Red 5; not counted\n',
    );
  });

  test.each([
    [['--from', '2025-02-30'], '--from must be a date'],
    [['--from', '2025-02-03', '--to', '2025-01-01'], 'is after'],
    [['--game', 'Chess'], 'There is no game “Chess”'],
    [['--player', 'Bo'], 'There is no player “Bo”'],
    [['--player', 'Alex'], 'Give an id: 3 or 4'],
  ])('refuses %j', async (flags, words) => {
    const { code, problems } = await (await withPlays()).cli('history', ...flags);
    expect([code, problems[0].message]).toEqual([2, expect.stringContaining(words)]);
  });
});
