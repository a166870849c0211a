import type { ScoreModule } from '#shared/score/module.ts';
import { count, GOLD, GREEN, heading, info, most, points, RED, times } from './parts.ts';

/** Each figure on the cards, and what it is multiplied by. */
const FIGURES = [
  ['Farmers', 'Agriculture level'],
  ['Tool makers', 'Tool value'],
  ['Builders', 'Buildings'],
  ['Shamans', 'People'],
] as const;

export const stoneAge: ScoreModule = {
  info: info('Stone Age'),
  controls: [
    heading('Track and resources', GOLD),
    points('Track points'),
    points('Resources other than food'),
    heading('Different green cards', GREEN),
    count('First set', 'in the first set'),
    count('Second set', 'in the second set'),
    heading('Figures on cards', RED),
    ...FIGURES.flatMap((pair) => pair.toReversed().map((title) => count(title, title.toLowerCase()))),
  ],
  calcs: [
    times('First set', 'in the first set', ['in the first set']),
    times('Second set', 'in the second set', ['in the second set']),
    ...FIGURES.map(([figure, factor]) => times(figure, figure.toLowerCase(), [factor.toLowerCase()])),
  ],
  tieBreakers: [most('Most agriculture, tools and people', 'agriculture level', 'tool value', 'people')],
};
