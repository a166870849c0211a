import type { ScoreModule } from '#shared/score/module.ts';
import {
  BLUE,
  choice,
  each,
  GOLD,
  GREEN,
  heading,
  info,
  most,
  number,
  points,
  rows,
  TIE_HEADING,
} from './parts.ts';

export const lostRuinsOfArnak: ScoreModule = {
  info: info('Lost Ruins of Arnak'),
  ...rows(
    heading('Research', BLUE),
    number('Research points', { addAlso: true }),
    points('Temple tile points'),
    heading('Exploration', GREEN),
    each('Idols', 3),
    points('Empty idol slot points'),
    each('Guardians', 5),
    heading('Cards', GOLD),
    points('Item and artifact points'),
    each('Fear cards', -1),
    each('Fear tiles', -2),
    TIE_HEADING,
    choice('Reached the Lost Temple', 'temple lead', ['No', '1st', '2nd', '3rd', '4th'], [0, 4, 3, 2, 1]),
  ),
  tieBreakers: [
    most('First to the Lost Temple', 'temple lead'),
    most('Most research points', 'Research points'),
  ],
};
