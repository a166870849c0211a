import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, count, GREEN, heading, info, most, onePer, points, RED, times } from './parts.ts';

export const sevenWonders: ScoreModule = {
  info: info('7 Wonders'),
  controls: [
    heading('Military tokens', RED),
    count('Age I victories', 'victories I'),
    count('Age II victories', 'victories II'),
    count('Age III victories', 'victories III'),
    count('Defeats', 'defeats'),
    heading('City', BLUE),
    count('Coins', 'coins'),
    points('Wonder points'),
    points('Blue card points'),
    points('Yellow card points'),
    points('Guild points'),
    heading('Science symbols', GREEN),
    count('Compasses', 'compasses'),
    count('Gears', 'gears'),
    count('Tablets', 'tablets'),
    count('Wild symbols', 'wild'),
  ],
  calcs: [
    times('Age I victories', 'victories I', 1),
    times('Age II victories', 'victories II', 3),
    times('Age III victories', 'victories III', 5),
    times('Defeats', 'defeats', -1),
    onePer('Coins', 'coins', 3),
    { type: 'sets', title: 'Science', var1: ['compasses', 'gears', 'tablets'], wild: ['wild'], setBonus: 7 },
  ],
  tieBreakers: [most('Most coins', 'coins')],
};
