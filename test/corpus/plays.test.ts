import { expect, test } from 'vitest';
import { playsWhere } from '#main/library/plays/store.ts';
import { sum } from '#shared/core/numbers.ts';
import { SHELF_SCOPE } from '#shared/library/game-routes.ts';
import { openLibrary } from '../support/library.ts';
import { corpusFiles } from './corpus.ts';

const EXPORT = corpusFiles('plays').find((file) => file.endsWith('bgstats-854.json'));

test('a real BG Stats export comes in whole, once, and one Undo takes it back', async () => {
  const library = await openLibrary({ starter: true });
  const before = await library.call('games:shelf');
  expect(await library.cli('import', EXPORT)).toMatchObject({ code: 0, problems: [] });

  const plays = playsWhere(library.context.store, '1');
  const seats = plays.flatMap((play) => play.seats);
  expect([plays.length, seats.length, seats.filter(({ isWinner }) => isWinner).length]).toEqual([
    854, 2929, 1343,
  ]);
  expect(await library.cli('history', 'stats')).toMatchObject({ plays: 841, minutes: 36_484, hIndex: 14 });

  const { games } = await library.cli('games');
  expect(games.filter(({ title }) => title === 'Catan')).toMatchObject([{ id: 'catan', bggId: 13 }]);
  expect(games.filter(({ title }) => title === '7 Wonders Duel')).toHaveLength(1);

  const onSheets = seats.filter(({ categories }) => categories.length > 0);
  expect(plays.filter((play) => play.seats.some((seat) => onSheets.includes(seat)))).toHaveLength(8);
  for (const { score, categories } of onSheets)
    expect(sum(categories.map(([, points]) => points))).toBe(score);

  expect((await library.import(EXPORT)).imported).toMatchObject([{ outcome: 'unchanged' }]);
  await library.call('journal:undo', { scope: SHELF_SCOPE });
  expect(await library.call('games:shelf')).toEqual(before);
});
