import { expect, test } from 'vitest';
import { parseTime } from '#shared/history/csv/dates.ts';
import { filterFromPath, filterToPath } from '#shared/history/filter.ts';
import { entryOf, faultOf, formSeat, newForm, parseMinutes } from '#shared/history/form.ts';
import { placeText } from '#shared/history/result.ts';
import { calendarOf, periodsOf } from '#shared/history/statistics/periods.ts';

const formWith = (seats, more) => ({
  ...newForm({ id: null, title: 'Game' }, '2025-03-09', [], ''),
  seats: seats.map((seat) => ({ ...formSeat(), ...seat })),
  ...more,
});
const winners = (form) => entryOf(form).seats.map(({ isWinner }) => isWinner);

test('the scores say who won until a winner is chosen, and the spare seat is left out', () => {
  const seats = [
    { name: 'A', score: '20+14-3' },
    { name: 'B', score: '31' },
    { name: 'C', isWinner: true },
    {},
  ];
  expect(winners(formWith(seats))).toEqual([true, true, false]);
  expect(winners(formWith(seats, { areWinnersChosen: true }))).toEqual([false, false, true]);
  expect(winners(formWith([{ name: 'A', score: '5' }, {}]))).toEqual([false]);
});

test('a team has the sum of its scores', () => {
  const seats = [
    ['1', '4'],
    ['2', '7'],
    ['1', '4'],
    ['2', ''],
  ].map(([team, score]) => ({ name: 'A', team, score }));
  expect(winners(formWith(seats, { outcome: 'teams' }))).toEqual([true, false, true, false]);
  expect(winners(formWith(seats, { outcome: 'teams', lowestWins: true }))).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test('what cannot be read stops the form', () => {
  expect(faultOf(formWith([{ score: '12,500' }]))).toContain('“12,500” is no score');
  expect(faultOf(formWith([], { minutes: 'long' }))).toContain('“long” is no length of time');
  expect(faultOf(formWith([], { game: { id: null, title: ' ' } }))).toBe('Say which game it was.');
  expect(faultOf(formWith([{ score: '−4' }]))).toBeNull();
});

test('lengths and times as people type them', () => {
  expect(['90', '90 min', '1:30', '1h30', '1,5 h', '1 hour 30 min'].map(parseMinutes)).toEqual(
    Array(6).fill(90),
  );
  expect(['', '-5', '1.5', '1:75'].map(parseMinutes)).toEqual(Array(4).fill(null));
  expect(['7:05', '19:30:00', '7:30 PM', '12:10 am', '25:00'].map(parseTime)).toEqual([
    '07:05',
    '19:30',
    '19:30',
    '00:10',
    null,
  ]);
});

test('places past the twentieth', () => {
  const play = { outcome: 'competitive', seats: [{}, {}] };
  expect([2, 11, 21, 23].map((rank) => placeText({ rank }, play))).toEqual(['2nd', '11th', '21st', '23rd']);
});

test('a filter survives the route', () => {
  const filter = {
    game: 'a/b',
    players: ['3', '7'],
    location: 'Here, there',
    scoreFrom: -2.5,
    category: '',
    only: 'won',
  };
  expect(filterFromPath(filterToPath({ ...filter, from: '', count: undefined }))).toEqual(filter);
  expect(filterFromPath(['count', 'many', 'unknown', '1', 'only', 'nonsense'])).toEqual({});
});

test('plays are laid out by month, or by year when the months are too many', () => {
  expect(
    periodsOf([
      ['2023-12-31', 2],
      ['2024-02-01', 1],
      ['2024-02-29', 3],
    ]),
  ).toEqual([
    { name: '2023-12', from: '2023-12-01', to: '2023-12-31', plays: 2 },
    { name: '2024-01', from: '2024-01-01', to: '2024-01-31', plays: 0 },
    { name: '2024-02', from: '2024-02-01', to: '2024-02-29', plays: 4 },
  ]);
  const years = (days) => periodsOf(days).map(({ name, plays }) => `${name} ${plays}`);
  expect(
    years([
      ['2022-06-01', 2],
      ['2024-06-01', 1],
    ]),
  ).toEqual(['2022 2', '2023 0', '2024 1']);
  expect(
    years([
      ['1900-06-01', 2],
      ['9999-06-01', 1],
    ]),
  ).toEqual(['1900 2', '9999 1']);
});

test('a calendar has every day of its year, in weeks from Monday', () => {
  const cells = calendarOf('2024', [
    ['2023-12-31', 9],
    ['2024-03-10', 4],
  ]);
  expect([cells.length, calendarOf('2025', []).length]).toEqual([366, 365]);
  expect(cells.filter(({ plays }) => plays > 0)).toEqual([
    { date: '2024-03-10', week: 9, weekday: 6, plays: 4, level: 1 },
  ]);
});
