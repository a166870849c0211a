import { describe, expect, test } from 'vitest';
import { readBgStats } from '#shared/games/bg-stats.ts';
import { readBggCollection, writeBggCollection } from '#shared/games/bgg-collection.ts';
import { readBggPlays } from '#shared/games/bgg-plays.ts';
import { attachExpansions } from '#shared/games/expansions.ts';
import { outcomeOf } from '#shared/games/play-log.ts';
import { recogniseLog } from '#shared/games/recognise.ts';
import { parseScore } from '#shared/library/score-text.ts';
import { bggPlays, bgStats } from '#test/main/games/logs.ts';
import { codes, fixture, source, textOf } from '#test/support/files.ts';

const PLAYERS = [
  { id: 1, uuid: 'A', name: 'Ada' },
  { id: 2, uuid: 'B', name: 'Bo' },
  { id: 3, uuid: 'C', name: 'Anonymous player', isAnonymous: true },
];

function readPlay(play, game = {}) {
  const plays = [{ uuid: 'P', gameRefId: 1, playDate: '2024-03-09 19:30:00', ...play }];
  const reading = readBgStats(
    source(bgStats({ games: [{ id: 1, name: 'Orchard Race', ...game }], players: PLAYERS, plays })),
  );
  return { ...reading, play: reading.value.plays[0] };
}

test.each([
  ['31', 31],
  ['-4', -4],
  ['13,5', 13.5],
  ['20+14-3', 31],
  [' 20 + 14 − 3 ', 31],
  ['12+9+', 21],
  ['5--0', 5],
  ['5--3', 8],
  ['6.+8', 14],
  ['0.1+0.2', 0.3],
  ['2+3x4', 14],
  ['9/2', 4.5],
  ['1/0', null],
  ['12 9', null],
  ['1.2.3', null],
  ['lots', null],
  ['+', null],
])('the score “%s” is %s', (text, score) => expect(parseScore(text)).toBe(score));

describe('BG Stats', () => {
  test('a play keeps its details, its guests and the order of its seats', () => {
    const { play, problems } = readPlay({
      ...{ durationMin: 40, ignored: 1, board: 'North', comments: 'Close', bggId: 77, usesTeams: true },
      playerScores: [
        { playerRefId: 3, anonymousName: 'Neighbour', seatOrder: 2, team: '1', teamRole: 'Thieves' },
        {
          playerRefId: 1,
          seatOrder: 1,
          team: '0',
          role: 'Fox',
          winner: true,
          rank: 1,
          startPlayer: true,
          newPlayer: true,
        },
      ],
    });
    expect(problems).toEqual([]);
    expect(play).toMatchObject({
      ...{ keys: ['bgstats:p', 'bgg:77'], date: '2024-03-09', time: '19:30', minutes: 40 },
      ...{ isCounted: false, scenario: 'North', notes: 'Close' },
      seats: [
        {
          playerKey: 'bgstats:a',
          team: 'Team 1',
          role: 'Fox',
          isWinner: true,
          rank: 1,
          isFirst: true,
          isNew: true,
        },
        { playerKey: null, name: 'Neighbour', team: 'Team 2', role: 'Thieves', isWinner: false, rank: null },
      ],
    });
  });

  test.each([
    [{ cooperative: true }, [true, true], 'won'],
    [{ cooperative: true }, [false, false], 'lost'],
    [{ cooperative: true }, [true, false], 'competitive'],
    [{}, [true, true], 'competitive'],
    [{}, [false, false], 'competitive'],
    [{}, [true], 'won'],
    [{}, [], 'unrecorded'],
  ])('a game of %o with the winners %o is %s', (game, winners, outcome) => {
    const { play } = readPlay(
      { playerScores: winners.map((winner, i) => ({ playerRefId: i + 1, winner })) },
      game,
    );
    expect(outcomeOf(play.seats, play.isCooperative)).toBe(outcome);
  });

  test.each(['rounds', 'groups'])(
    'a score sheet in %s gives each seat the rows that were filled in',
    (name) => {
      const rows = [
        { label: 'Apples', scores: { 'AA-1': '3+4', 'bb-2': '5' } },
        { label: 'Unused', scores: {} },
        { label: 'Crows', negative: true, scores: { 'aa-1': '2' } },
        { label: '{row}.', scores: { 'BB-2': '1' } },
      ];
      const { play } = readPlay({
        scoresheet: JSON.stringify({ [name]: [{ rows }] }),
        playerScores: ['aa-1', 'BB-2'].map((scoreUuid, i) => ({
          playerRefId: i + 1,
          metaData: JSON.stringify({ scoreUuid }),
        })),
      });
      expect(play.seats.map(({ categories }) => Object.fromEntries(categories))).toEqual([
        { Apples: 7, Crows: -2, 'Round 4': 0 },
        { Apples: 5, Crows: 0, 'Round 4': 1 },
      ]);
    },
  );

  test('a field that cannot be read costs that field, and is named', () => {
    const { play, problems } = readPlay({
      durationMin: 'long',
      scoresheet: '{"rounds":[{"ro',
      playerScores: [
        { playerRefId: 1, score: 'lots', winner: true },
        { playerRefId: 9, score: '4' },
      ],
    });
    expect(play).toMatchObject({
      minutes: null,
      seats: [
        { score: null, isWinner: true },
        { playerKey: null, score: 4 },
      ],
    });
    expect(codes({ problems }).sort()).toEqual(
      ['bad-field', 'bad-field', 'bad-scoresheet', 'unknown-player'].map((code) => `warning ${code}`),
    );
    expect(problems.map(({ message }) => message)).toContain(
      'In the play of Orchard Race on 2024-03-09, “score” (lots) is not a score, and was left out.',
    );
  });

  test('a fault in every play is told ten times, and then counted', () => {
    const plays = Array.from({ length: 30 }, () => ({ gameRefId: 1, playDate: '2024-02-30' }));
    const { value, problems } = readBgStats(source(bgStats({ games: [{ id: 1, name: 'A' }], plays })));
    expect(value.plays).toHaveLength(30);
    expect(problems).toHaveLength(11);
    expect(problems.at(-1).message).toContain('20 more');
  });

  test.each([
    ['{"games":[{"id":1,"bggId":13', 'bad-json'],
    ['{"bggId":13}', 'not-bg-stats'],
    [`{"plays":[${'{},'.repeat(100_000)}{}]}`, 'limit'],
  ])('what is no whole export is refused (%#)', (text, code) => {
    expect(codes(readBgStats(source(text)))).toEqual([`error ${code}`]);
  });

  test('an expansion joins the game that it was played with, or is named after', () => {
    const owned = [{ statusOwned: true }];
    const games = [
      { id: 1, name: 'Orchard Race', isBaseGame: 1, isExpansion: 1 },
      { id: 2, name: 'Orchard Race: Crows', isExpansion: 1, copies: owned },
      { id: 3, name: 'Ladders', isExpansion: 1 },
      { id: 4, name: 'Harbour: Fog', isExpansion: 1, copies: owned },
    ];
    const plays = [{ gameRefId: 1, expansionPlays: [{ gameRefId: 3 }] }];
    const log = attachExpansions(readBgStats(source(bgStats({ games, plays }))).value);
    expect(log.games.map(({ facts }) => facts)).toMatchObject([
      {
        title: 'Orchard Race',
        tags: [],
        expansions: [
          { title: 'Orchard Race: Crows', isOwned: true },
          { title: 'Ladders', isOwned: false },
        ],
      },
      { title: 'Harbour: Fog', tags: ['expansion'] },
    ]);
  });
});

describe('BoardGameGeek', () => {
  test('an entry of several plays shares out its length', () => {
    const { plays } = readBggPlays(
      source(bggPlays([{ id: 5, quantity: 3, length: 60, incomplete: 1 }])),
    ).value;
    expect(plays.map(({ keys, minutes, isCounted }) => [keys[0], minutes, isCounted])).toEqual([
      ['bgg:5', 20, false],
      ['bgg:5#2', 20, false],
      ['bgg:5#3', 20, false],
    ]);
  });

  test('a game is co-operative if a whole table has won it without points, and never a part of one', () => {
    const table = (...wins) => wins.map((win, i) => ({ name: `P${i}`, win }));
    const entries = [
      { id: 1, game: ['Together', 1], players: table(1, 1) },
      { id: 2, game: ['Together', 1], players: table(0, 0) },
      { id: 3, game: ['Tied once', 2], players: table(1, 1) },
      { id: 4, game: ['Tied once', 2], players: table(1, 0) },
    ];
    const { games } = readBggPlays(source(bggPlays(entries))).value;
    expect(games.map(({ facts }) => facts.isCooperative)).toEqual([true, false]);
  });

  test('a bad field names its line', () => {
    const reading = readBggPlays(source(bggPlays([{ id: 1 }, { id: 2, length: 'soon' }])));
    expect(codes(reading)).toEqual(['warning bad-field:3']);
  });

  test('a collection reads the same from a spreadsheet, and as Sideboard writes it', () => {
    const clean = readBggCollection(source(fixture('play-logs/bgg-collection.csv'))).value;
    const resaved =
      `My games\r\n\r\n${textOf(fixture('play-logs/bgg-collection.csv')).replaceAll(',', ';').toUpperCase()}`
        .replaceAll('ORCHARD RACE', 'Orchard Race')
        .replaceAll('HARBOUR LIGHTS', 'Harbour Lights');
    const bytes = Buffer.from(`\ufeff${resaved}`, 'utf16le');
    expect(recogniseLog(bytes)).toBe('bgg-collection');
    expect(readBggCollection(source(bytes)).value).toEqual(clean);
    expect(
      readBggCollection(source(writeBggCollection(clean.games.map(({ facts }) => facts)))).value,
    ).toEqual(clean);
  });

  test('grouped digits are one number, and a row of totals is no game', () => {
    const reading = readBggCollection(
      source('objectname;objectid;avgweight\nA\u00a0B;900.001;2.125\nTotal;900.001;2\n'),
    );
    expect(reading.value.games).toMatchObject([{ facts: { title: 'A B', bggId: 900001, weight: 2.13 } }]);
    expect(codes(reading)).toEqual(['warning no-name:3']);
  });

  test('of two copies of a game, the owned one counts', () => {
    const { games } = readBggCollection(
      source('objectname,objectid,own,prevowned\nA,1,0,1\nA,1,1,0\n'),
    ).value;
    expect(games).toMatchObject([{ facts: { status: 'owned' } }]);
  });
});
