import type { ScoreModule } from '#shared/score/module.ts';
import {
  each,
  GOLD,
  GREEN,
  heading,
  info,
  into,
  number,
  onlyIf,
  points,
  RED,
  rows,
  table,
  times,
} from './parts.ts';

const FARM_ANIMALS = ['Sheep', 'Donkeys', 'Wild boars', 'Cattle'];
const MISSING = FARM_ANIMALS.map((kind) => `without ${kind}`);

export const caverna: ScoreModule = {
  info: info('Caverna'),
  ...rows(
    heading('Animals', GOLD),
    points('Dogs'),
    ...FARM_ANIMALS.map((kind) => number(kind, { addAlso: true })),
    ...FARM_ANIMALS.map((kind) => into(`without ${kind}`, table(kind, kind, { 0: 1 }))),
    times('Missing farm animals', MISSING, -2),
    heading('Goods', GREEN),
    number('Grain'),
    { type: 'divideAdd', title: 'Grain', var1: ['Grain'], operand: 2, roundDown: false },
    points('Vegetables'),
    points('Rubies'),
    points('Gold'),
    heading('Home', RED),
    points('Dwarfs'),
    each('Unused spaces', -1),
    each('Small pastures', 2),
    each('Large pastures', 4),
    each('Ore mines', 3),
    each('Ruby mines', 4),
    points('Furnishing tile points'),
    points('Other bonus points'),
    each('Begging markers', -3),
    {
      type: 'segVar',
      title: 'Writing chamber',
      varname: 'writing chamber',
      values: ['No', 'Yes'],
      points: [0, 1],
      exclusive: true,
    },
    into('lost for animals', times('Lost for animals', MISSING, 2)),
    into('lost for begging', times('Lost for begging', 'Begging markers', 3)),
    into('lost in all', times('Lost in all', ['lost for animals', 'lost for begging', 'Unused spaces'], 1)),
    onlyIf('writing chamber', { type: 'min', title: 'Writing chamber', var1: ['lost in all'], fixed: 7 }),
  ),
};
