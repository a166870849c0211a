import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, bonus, each, GOLD, heading, info, number, onePer, points, RED, rows } from './parts.ts';

export const greatWesternTrail: ScoreModule = {
  info: info('Great Western Trail'),
  ...rows(
    heading('Money and board', GOLD),
    number('Dollars'),
    onePer('Dollars', 'Dollars', 5),
    points('Building points'),
    points('City points'),
    points('Station points'),
    heading('Tiles and cards', RED),
    points('Hazard points'),
    points('Cattle points'),
    points('Objective points'),
    points('Station master points'),
    heading('Player board', BLUE),
    each('Workers in fifth and sixth spaces', 4, 6),
    bonus('Three-point disc space cleared', 3),
    bonus('Job market token', 2, { exclusive: true }),
  ),
};
