import type { ScoreModule } from '#shared/score/module.ts';
import { each, GREEN, heading, info, number, RED, rows, table, tableOf } from './parts.ts';

const CROSSES = tableOf(0, 12, (crosses) => (crosses * (crosses + 1)) / 2);

export const qwixx: ScoreModule = {
  info: info('Qwixx'),
  ...rows(
    heading('Crosses, the lock included', GREEN),
    ...['Red', 'Yellow', 'Green', 'Blue'].map((colour) =>
      rows(number(colour, { min: 0, max: 12 }), table(colour, colour, CROSSES)),
    ),
    heading('Points lost', RED),
    each('Misthrows', -5, 4),
  ),
};
