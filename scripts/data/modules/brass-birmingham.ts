import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, GOLD, heading, info, most, number, points, RED, rows, TIE_HEADING } from './parts.ts';

export const brassBirmingham: ScoreModule = {
  info: info('Brass: Birmingham'),
  ...rows(
    heading('Canal era', BLUE),
    points('Canal link points'),
    points('Canal era industry points'),
    heading('Rail era', RED),
    points('Rail link points'),
    points('Rail era industry points'),
    heading('During play', GOLD),
    points('Other points won or lost'),
    TIE_HEADING,
    number('Income'),
    number('Money'),
  ),
  tieBreakers: [most('Highest income', 'Income'), most('Most money', 'Money')],
};
