import type { ScoreModule } from '#shared/score/module.ts';
import {
  choice,
  each,
  GOLD,
  heading,
  info,
  into,
  number,
  optional,
  rows,
  type Rows,
  table,
  tableOf,
  times,
} from './parts.ts';

function expedition(name: string): Rows {
  const [values, wagers, cost, factor] = [
    `${name} values`,
    `${name} wagers`,
    `${name} cost`,
    `${name} factor`,
  ];
  return rows(
    number(values, { min: 0, max: 54 }),
    choice(wagers, wagers, ['0', '1', '2', '3'], [0, 1, 2, 3]),
    into(cost, table(cost, values, { '0+': -20 })),
    into(
      factor,
      table(
        factor,
        wagers,
        tableOf(0, 3, (cards) => cards + 1),
      ),
    ),
    // An expedition that has no card costs nothing.
    { ...times(values, [values, cost], [factor]), controlVar: [values, wagers] },
  );
}

function game(ordinal: number): Rows {
  const name = `Game ${ordinal}`;
  return rows(
    heading(name, GOLD),
    ...['yellow', 'blue', 'white', 'green', 'red'].map((colour) => expedition(`${name} ${colour}`)),
    each(`${name} expeditions of 8+ cards`, 20, 5),
  );
}

export const lostCities: ScoreModule = {
  info: info('Lost Cities'),
  ...rows(game(1), optional('Second game', game(2)), optional('Third game', game(3))),
};
