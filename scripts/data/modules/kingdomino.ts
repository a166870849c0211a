import type { ScoreModule } from '#shared/score/module.ts';
import { bonus, GREEN, heading, info, most, number, optional, points, rows, TIE_HEADING } from './parts.ts';

export const kingdomino: ScoreModule = {
  info: info('Kingdomino'),
  ...rows(
    heading('Squares times crowns, such as 5*2+3*1', GREEN),
    ...['Wheat fields', 'Forests', 'Lakes', 'Grassland', 'Swamps', 'Mines'].map(points),
    optional('Middle Kingdom', bonus('Castle in the centre', 10)),
    optional('Harmony', bonus('No domino discarded', 5)),
    TIE_HEADING,
    number('Squares in the largest property'),
    number('Crowns'),
  ),
  tieBreakers: [most('Largest property', 'Squares in the largest property'), most('Most crowns', 'Crowns')],
};
