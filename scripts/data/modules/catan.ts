import type { Control, ScoreModule } from '#shared/score/module.ts';
import { count, GOLD, heading, info, points, RED, times } from './parts.ts';

function specialCard(title: string): Control {
  return { type: 'seg', title, values: ['No', 'Yes'], points: [0, 2], exclusive: true };
}

export const catan: ScoreModule = {
  info: info('Catan'),
  controls: [
    heading('Buildings', RED),
    points('Settlements'),
    count('Cities', 'cities'),
    heading('Cards', GOLD),
    points('Victory point cards'),
    specialCard('Longest Road'),
    specialCard('Largest Army'),
  ],
  calcs: [times('Cities', 'cities', 2)],
};
