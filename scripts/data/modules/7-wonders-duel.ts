import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, GOLD, heading, info, most, number, onePer, points, rows, scale } from './parts.ts';

export const sevenWondersDuel: ScoreModule = {
  info: info('7 Wonders Duel'),
  ...rows(
    heading('Buildings', BLUE),
    number('Blue card points', { addAlso: true }),
    points('Green card points'),
    points('Yellow card points'),
    points('Guild points'),
    heading('City', GOLD),
    points('Wonder points'),
    points('Progress token points'),
    number('Coins'),
    onePer('Coins', 'Coins', 3),
    scale('Military points', ['0', '2', '5', '10'], [0, 2, 5, 10]),
  ),
  tieBreakers: [most('Most points from blue cards', 'Blue card points')],
};
