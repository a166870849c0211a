import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, each, GOLD, heading, info, most, number, points, rows, TIE_HEADING } from './parts.ts';

export const sagrada: ScoreModule = {
  info: info('Sagrada'),
  ...rows(
    heading('Objectives', BLUE),
    ...[1, 2, 3].map((card) => points(`Public objective ${card}`)),
    number('Private objective', { addAlso: true }),
    heading('Window', GOLD),
    number('Favor tokens', { addAlso: true }),
    each('Open spaces', -1, 20),
    TIE_HEADING,
    number('Position in the last round'),
  ),
  tieBreakers: [
    most('Best private objective', 'Private objective'),
    most('Most favor tokens', 'Favor tokens'),
    most('Later in the last round', 'Position in the last round'),
  ],
};
