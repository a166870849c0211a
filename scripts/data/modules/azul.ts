import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, each, GOLD, heading, info, most, points, rows } from './parts.ts';

export const azul: ScoreModule = {
  info: info('Azul'),
  ...rows(
    heading('Score track', GOLD),
    points('Track points'),
    heading('Wall', BLUE),
    each('Complete rows', 2, 5),
    each('Complete columns', 7, 5),
    each('Complete colours', 10, 5),
  ),
  tieBreakers: [most('Most complete rows', 'Complete rows')],
};
