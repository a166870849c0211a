import fs from 'node:fs';
import { expect, test } from 'vitest';
import { updatePlay } from '#main/library/plays/store.ts';
import { IMPORTS_SCOPE } from '#shared/history/scopes.ts';
import { textResavings } from '#test/support/arbitraries.ts';
import { openHistory } from './history.ts';
import { addAssortedPlays } from './samples.ts';

/** As the first release wrote it, with categories called as two of today's columns are. */
const RELEASED = `Play,Date,Game,Player,Place,Total,Notes,Set-up,Time,Role
3,2024-03-15,Harbour,Zoë,1,30,,,30,
2,2024-03-14,Harbour,'=Red,2,-2,"a, b",North map,-3,1
2,2024-03-14,Harbour,Player 2,1,9,"a, b",North map,9,0
1,2024-03-14,Harbour,'=Red,2,-2,"a, b",North map,-3,1
1,2024-03-14,Harbour,Player 2,1,9,"a, b",North map,9,0
`;

const MEETING = {
  date: '2024-03-14',
  notes: 'a, b',
  setup: { text: 'North map' },
  outcome: 'competitive',
  time: null,
  seats: [
    {
      name: '=Red',
      score: -2,
      rank: 2,
      isWinner: false,
      role: '',
      categories: [
        ['Time', -3],
        ['Role', 1],
      ],
    },
    { name: 'Player 2', playerId: null, score: 9, isWinner: true },
  ],
};
const RELEASED_PLAYS = [
  { seats: [{ name: 'Zoë', isWinner: false, categories: [['Time', 30]] }] },
  MEETING,
  MEETING,
];

async function importing(text) {
  const history = await openHistory();
  const report = await history.library.import(...history.library.write({ 'plays.csv': text }));
  return { ...history, report };
}

test('the CSV has a row for each result, begins as the released one, and no name runs as a formula', async () => {
  const { library, call, log, playOf } = await openHistory();
  const playId = await log(
    'Harbour',
    [
      ['=Red', -2],
      ['Blue', 9],
    ],
    { date: '2024-03-14', notes: 'a, b' },
  );
  const { store } = library.context;
  const seats = (await playOf(playId)).seats.map((seat, at) => ({
    ...seat,
    categories: [
      ['Fish', [-3, 9][at]],
      ['Boats', [1, 0][at]],
    ],
  }));
  await store.write([], () => updatePlay(store, playId, { seats }));
  library.desk.picks = library.at('plays.csv');
  await call('export', { game: 'harbour' });
  expect(fs.readFileSync(library.desk.picks, 'utf8').trim().split('\r\n')).toEqual([
    expect.stringMatching(/^Play,Date,Game,Player,Place,Total,Notes,Set-up,Fish,Boats,Winner,/),
    expect.stringMatching(/^1,2024-03-14,Harbour,'=Red,2,-2,"a, b",,-3,1,no,/),
    expect.stringMatching(/^1,2024-03-14,Harbour,Blue,1,9,"a, b",,9,0,yes,/),
  ]);
});

test.each([[[]], [['--game', 'Harbour']]])('every kind of play reads back whole, with %j', async (flags) => {
  const [from, to] = [await openHistory(), await openHistory()];
  await addAssortedPlays(from.library.context.store, 200);
  const file = from.library.at('plays.csv');
  expect(await from.library.cli('history', 'export', file, ...flags)).toMatchObject({
    code: 0,
    written: [file],
  });
  expect((await to.library.import(file)).problems).toEqual([]);

  /** Ids are each library's own, so people are numbered as they first appear. */
  const portable = (plays) => {
    const people = [...new Set(plays.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)))];
    const seatOf = (seat) => ({ ...seat, playerId: seat.playerId && people.indexOf(seat.playerId) });
    return plays.map((play) => ({ ...play, id: 0, seats: play.seats.map(seatOf) }));
  };
  const original = await from.all(flags.length > 0 ? { game: 'harbour' } : {});
  expect(original.length).toBeGreaterThan(30);
  expect(portable(await to.all())).toEqual(portable(original));
  for (const { library } of [from, to])
    expect((await library.import(file)).imported).toMatchObject([{ outcome: 'unchanged' }]);
});

test.each([
  ['as it is', RELEASED],
  ...textResavings(RELEASED),
  [
    'semicolons and German dates',
    RELEASED.replace(/,(?! b)/g, ';').replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3.$2.$1'),
  ],
  ['American dates', RELEASED.replace(/(\d{4})-0(\d)-(\d\d)/g, '$2/$3/$1')],
  ['British dates', RELEASED.replace(/(\d{4})-(\d\d)-(\d\d)/g, '$3/$2/$1')],
  ['a title', `Our plays\n\n${RELEASED}`],
])('the released CSV reads back: %s', async (_name, text) => {
  const { report, all } = await importing(text);
  expect(report).toMatchObject({ problems: [], imported: [{ kind: 'plays', detail: '3 new plays' }] });
  expect(await all()).toMatchObject(RELEASED_PLAYS);
});

test('the places in a released CSV show that the lowest score won', async () => {
  const low = ['4,2024-03-16,Hearts,Ada,2,70,,', '4,2024-03-16,Hearts,Bo,1,12,,'];
  const { all } = await importing(RELEASED + low.join('\n'));
  expect((await all()).map(({ lowestWins }) => lowestWins)).toEqual([true, false, false, false]);
});

test('importing again adds only what is new, keeps corrections, and one Undo takes an import back', async () => {
  const { library, log, all, call } = await importing(RELEASED);
  await log('Harbour', [['Zoë', 31]], { playId: (await all())[0].id, date: '2024-03-15' });
  await log(
    'Chess',
    [
      ['Zoë', 1],
      ['Bo', 0],
    ],
    { date: '2024-01-01' },
  );
  const before = await all();
  library.write({
    'more.csv': `${RELEASED}8,2024-01-01,chess,Bo,2,0\n8,2024-01-01,chess,zoë,1,1\n9,2024-01-02,Go,Cy,1,5\n`,
  });
  expect((await library.import('more.csv')).imported).toMatchObject([
    { detail: '1 new play, 4 already here' },
  ]);
  await library.call('journal:undo', { scope: IMPORTS_SCOPE });
  expect(await all()).toEqual(before);
  expect((await call('games')).map(({ id }) => id)).not.toContain('go');
});

test('a cell that cannot be read costs that cell, and dates that could be either way stop the import', async () => {
  const faulty = await importing(
    RELEASED.replace(',1,30,', ',1,thirty,').replaceAll('1,2024-03-14', '1,2024-02-31'),
  );
  expect(faulty.report.problems).toMatchObject([
    { severity: 'warning', line: 2, message: '“thirty” under Total cannot be read, and is left out.' },
    { severity: 'warning', line: 5, message: '“2024-02-31” is no date, so this play is left out.' },
  ]);
  expect(await faulty.all()).toMatchObject([{ seats: [{ name: 'Zoë', score: null }] }, MEETING]);

  const unclear = await importing(RELEASED.replace(/2024-03-1(\d)/g, '3/$1/2024'));
  expect(unclear.report.problems).toMatchObject([{ severity: 'error', code: 'ambiguous-date', line: 2 }]);
  expect(await unclear.all()).toEqual([]);
});
