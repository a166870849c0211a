import type { Calc, ScoreModule } from '#shared/score/module.ts';
import {
  count,
  GOLD,
  heading,
  info,
  into,
  most,
  onePer,
  points,
  RED,
  scale,
  TIE_HEADING,
  times,
} from './parts.ts';

const TIERS = [
  { low: 0, high: 6 },
  { low: 7, high: 12 },
  { low: 13, high: 18 },
];

/** Each tier of popularity pays one more than the one below it. */
function rate(outVarname: string, lowest: number): Calc {
  const brackets = TIERS.map((range, tier) => ({ ...range, points: lowest + tier }));
  return { type: 'bracket', var1: ['popularity'], brackets, outVarname };
}

export const scythe: ScoreModule = {
  info: info('Scythe'),
  controls: [
    heading('Empire', RED),
    count('Popularity', 'popularity', { min: 0, max: 18 }),
    count('Stars', 'stars'),
    {
      type: 'segVar',
      title: 'Factory',
      varname: 'for the Factory',
      values: ['No', 'Yes'],
      points: [0, 3],
      exclusive: true,
    },
    count('Other territories', 'territories'),
    count('Resources', 'resources'),
    heading('Coins', GOLD),
    points('Coins in hand'),
    scale('Structure bonus', ['0', '2', '4', '6', '9'], [0, 2, 4, 6, 9]),
    TIE_HEADING,
    count('Workers, mechs and structures', 'pieces'),
    count('Power', 'power'),
  ],
  calcs: [
    rate('per star', 3),
    rate('per territory', 2),
    rate('per pair', 1),
    times('Stars', 'stars', ['per star']),
    times('Factory', 'for the Factory', ['per territory']),
    times('Other territories', 'territories', ['per territory']),
    into('pairs', onePer('Pairs of resources', 'resources', 2)),
    times('Resources', 'pairs', ['per pair']),
  ],
  tieBreakers: [
    most('Most workers, mechs and structures', 'pieces'),
    most('Most power', 'power'),
    most('Most popularity', 'popularity'),
    most('Most resources', 'resources'),
    most('Most territories', 'territories', 'for the Factory'),
    most('Most stars', 'stars'),
  ],
};
