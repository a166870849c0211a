import type { Control, ScoreModule } from '#shared/score/module.ts';
import { choice, count, heading, info, most, onePer, onlyIf, points, TIE_HEADING, times } from './parts.ts';

function staffed(building: string, varname: string): Control {
  return choice(`${building} staffed`, varname, ['No', 'Yes'], [0, 1]);
}

export const puertoRico: ScoreModule = {
  info: info('Puerto Rico'),
  controls: [
    heading('Chips and buildings', [225, 170, 60, 255]),
    count('Victory point chips', 'chips', { addAlso: true }),
    points('Building points'),
    heading('Large buildings', [170, 120, 220, 255]),
    staffed('Guild hall', 'guild hall'),
    count('Small production buildings', 'small'),
    count('Large production buildings', 'large'),
    staffed('Residence', 'residence'),
    count('Filled island spaces', 'spaces'),
    staffed('Fortress', 'fortress'),
    count('Colonists', 'colonists'),
    staffed('Customs house', 'customs house'),
    staffed('City hall', 'city hall'),
    count('Non-production buildings, City hall included', 'violet'),
    TIE_HEADING,
    count('Doubloons and goods', 'doubloons and goods'),
  ],
  calcs: [
    { type: 'multiplyAdd', var1: ['large'], operand: 2, outVarname: 'large twice' },
    onlyIf('guild hall', {
      type: 'multiplyAdd',
      title: 'Guild hall',
      var1: ['small', 'large twice'],
      operand: 1,
    }),
    onlyIf('residence', {
      type: 'bracket',
      title: 'Residence',
      var1: ['spaces'],
      brackets: [
        { low: 0, high: 9, points: 4 },
        { low: 10, high: 10, points: 5 },
        { low: 11, high: 11, points: 6 },
        { low: 12, high: 12, points: 7 },
      ],
    }),
    onlyIf('fortress', onePer('Fortress', 'colonists', 3)),
    onlyIf('customs house', onePer('Customs house', 'chips', 4)),
    onlyIf('city hall', times('City hall', 'violet', 1)),
  ],
  tieBreakers: [most('Most doubloons and goods', 'doubloons and goods')],
};
