import type { ScoreModule } from '#shared/score/module.ts';
import { GOLD, GREEN, heading, info, optional, points, RED, rows } from './parts.ts';

export const carcassonne: ScoreModule = {
  info: info('Carcassonne'),
  ...rows(
    heading('Score track', GOLD),
    points('Track points'),
    heading('Unfinished features', RED),
    points('Road tiles'),
    points('City tiles'),
    points('Coats of arms'),
    points('Monasteries and tiles around them'),
    optional('Farmers', heading('Fields', GREEN), points('Farmer points')),
  ),
};
