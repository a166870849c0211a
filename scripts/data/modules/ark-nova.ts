import type { ScoreModule } from '#shared/score/module.ts';
import { GREEN, heading, info, most, number, optional, rows, table, tableOf, TIE_HEADING } from './parts.ts';

/** 100 less the target number of each space, so that the two counters meet at a total of 100. */
const CONSERVATION = tableOf(0, 41, (space) => (space <= 10 ? 2 * space - 14 : 3 * space - 24));

export const arkNova: ScoreModule = {
  info: info('Ark Nova'),
  ...rows(
    heading('Tracks, after the final scoring cards', GREEN),
    number('Appeal', { addAlso: true, min: 0 }),
    number('Conservation', { min: 0, max: 41 }),
    table('Conservation', 'Conservation', CONSERVATION),
    optional('Target number scoring', table('Distance to the target', 'Appeal', { '0+': -100 })),
    TIE_HEADING,
    number('Conservation projects supported'),
  ),
  tieBreakers: [most('Most conservation projects', 'Conservation projects supported')],
};
