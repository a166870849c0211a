import type { ScoreModule } from '#shared/score/module.ts';
import { bonus, count, GOLD, heading, info, points, RED, times } from './parts.ts';

export const catan: ScoreModule = {
  info: info('Catan'),
  controls: [
    heading('Buildings', RED),
    points('Settlements'),
    count('Cities', 'cities'),
    heading('Cards', GOLD),
    points('Victory point cards'),
    bonus('Longest Road', 2, { exclusive: true }),
    bonus('Largest Army', 2, { exclusive: true }),
  ],
  calcs: [times('Cities', 'cities', 2)],
};
