import type { ScoreModule } from '#shared/score/module.ts';
import {
  award,
  GOLD,
  heading,
  info,
  into,
  most,
  number,
  onePer,
  points,
  RED,
  rows,
  type Rows,
  table,
  times,
} from './parts.ts';

const TWO = { low: 2, high: 2 };
const THREE_OR_MORE = { low: 3, high: 12 };

function setsOf(title: string, size: number, worth: number): Rows {
  return rows(
    number(title),
    into(`${title} sets`, onePer(title, title, size)),
    times(title, `${title} sets`, worth),
  );
}

function round(ordinal: number): Rows {
  const title = (dish: string): string => `Round ${ordinal} ${dish}`;
  const [maki, dumplings] = [title('maki icons'), title('dumplings')];
  return rows(
    heading(`Round ${ordinal}`, RED),
    number(maki),
    award(maki, maki, { points: [6, 3], ties: 'split', atLeast: 1 }),
    setsOf(title('tempura'), 2, 5),
    setsOf(title('sashimi'), 3, 10),
    number(dumplings),
    table(dumplings, dumplings, { 1: 1, 2: 3, 3: 6, 4: 10, '5+': 15 }),
    points(title('nigiri points')),
  );
}

export const sushiGo: ScoreModule = {
  info: info('Sushi Go!'),
  ...rows(
    ...[1, 2, 3].map(round),
    heading('Dessert', GOLD),
    number('Puddings'),
    award('Puddings', 'Puddings', { points: [6], ties: 'split', players: THREE_OR_MORE }),
    award('Fewest puddings', 'Puddings', {
      points: [-6],
      ties: 'split',
      lowestWins: true,
      players: THREE_OR_MORE,
    }),
    // Of two who are level, neither scores: counted from the bottom, only one who has more is second.
    into(
      'lead in puddings',
      award('Lead in puddings', 'Puddings', { points: [0, 1], ties: 'full', lowestWins: true, players: TWO }),
    ),
    award('Puddings', 'lead in puddings', { points: [6], ties: 'full', atLeast: 1, players: TWO }),
  ),
  tieBreakers: [most('Most puddings', 'Puddings')],
};
