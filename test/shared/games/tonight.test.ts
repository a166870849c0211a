import { expect, test } from 'vitest';
import { seededRandom } from '#shared/core/random.ts';
import { daysAgo, describeFit } from '#shared/games/shelf.ts';
import { fitOf, neglectOf, pickGame } from '#shared/games/tonight.ts';
import { NO_FACTS } from '#shared/library/game.ts';

const orchard = { ...NO_FACTS, minPlayers: 2, maxPlayers: 4, minMinutes: 30, minutes: 45 };

test.each([
  [orchard, 4, 45, 'yes'],
  [orchard, 5, 45, 'no'],
  [orchard, 1, null, 'no'],
  [orchard, 2, 30, 'no'],
  [{ ...orchard, maxPlayers: null }, 12, null, 'yes'],
  [{ ...orchard, minMinutes: null, minutes: null }, 3, 60, 'unknown'],
  [{ ...orchard, minMinutes: null, minutes: null }, 9, 60, 'no'],
  [NO_FACTS, 3, null, 'unknown'],
  [NO_FACTS, null, null, 'yes'],
])('whether a game fits (%#)', (game, players, minutes, fit) => {
  expect(fitOf(game, { players, minutes })).toBe(fit);
});

test('a game is long unplayed after 180 days', () => {
  const neglect = [null, '2026-01-01', '2026-01-02'].map((lastPlayed) =>
    neglectOf({ lastPlayed }, '2026-06-30'),
  );
  expect(neglect).toEqual(['never', 'long', null]);
});

test('a pick is fair, and never the one just turned down unless it is the only one', () => {
  const random = seededRandom(1);
  const games = ['a', 'b', 'c', 'd'].map((id) => ({ id }));
  const picks = Object.groupBy(
    Array.from({ length: 9000 }, () => pickGame(random, games, 'd').id),
    (id) => id,
  );
  expect(Object.keys(picks).sort()).toEqual(['a', 'b', 'c']);
  for (const { length } of Object.values(picks)) expect(Math.abs(length - 3000)).toBeLessThan(150);
  expect(pickGame(random, [{ id: 'd' }], 'd')).toEqual({ id: 'd' });
});

test('facts and days in words', () => {
  expect(describeFit(orchard)).toEqual(['2–4 players', '30–45 min']);
  expect(describeFit({ ...NO_FACTS, minPlayers: 1, maxPlayers: 1 })).toEqual(['Solo']);
  expect(describeFit({ ...NO_FACTS, maxPlayers: 5 })).toEqual(['Up to 5 players']);
  const days = ['2026-06-30', '2026-06-29', '2026-06-01', '2026-01-01', '2023-01-01'];
  expect(days.map((day) => daysAgo(day, '2026-06-30'))).toEqual([
    'today',
    'yesterday',
    '29 days ago',
    '6 months ago',
    '3 years ago',
  ]);
});
