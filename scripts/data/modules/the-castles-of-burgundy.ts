import type { ScoreModule } from '#shared/score/module.ts';
import {
  count,
  fewest,
  GOLD,
  GREEN,
  heading,
  info,
  most,
  onePer,
  points,
  TIE_HEADING,
  times,
} from './parts.ts';

const YELLOW_TILES = [
  ['Kinds of goods sold', 2],
  ['Goods tiles sold', 1],
  ['Buildings of the kinds shown', 4],
  ['Kinds of livestock', 4],
  ['Bonus tiles', 3],
] as const;

export const castlesOfBurgundy: ScoreModule = {
  info: info('The Castles of Burgundy'),
  controls: [
    heading('Track and leftovers', GREEN),
    points('Track points'),
    points('Unsold goods'),
    points('Silver'),
    count('Workers', 'workers'),
    heading('Only with the matching yellow tile', GOLD),
    ...YELLOW_TILES.map(([title]) => count(title, title.toLowerCase())),
    TIE_HEADING,
    count('Empty spaces', 'empty spaces'),
    count('Position in turn order', 'turn position'),
  ],
  calcs: [
    onePer('Workers', 'workers', 2),
    ...YELLOW_TILES.map(([title, each]) => times(title, title.toLowerCase(), each)),
  ],
  tieBreakers: [
    fewest('Fewest empty spaces', 'empty spaces'),
    most('Further back in turn order', 'turn position'),
  ],
};
