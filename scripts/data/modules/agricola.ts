import type { ScoreModule } from '#shared/score/module.ts';
import { choice, count, heading, info, most, points, scale, TIE_HEADING, times } from './parts.ts';

const STEPS = [-1, 1, 2, 3, 4];

export const agricola: ScoreModule = {
  info: info('Agricola'),
  controls: [
    heading('Land and crops', [120, 190, 70, 255]),
    scale('Fields', ['0-1', '2', '3', '4', '5+'], STEPS),
    scale('Pastures', ['0', '1', '2', '3', '4+'], STEPS),
    scale('Grain', ['0', '1-3', '4-5', '6-7', '8+'], STEPS),
    scale('Vegetables', ['0', '1', '2', '3', '4+'], STEPS),
    heading('Animals', [215, 150, 70, 255]),
    scale('Sheep', ['0', '1-3', '4-5', '6-7', '8+'], STEPS),
    scale('Wild boar', ['0', '1-2', '3-4', '5-6', '7+'], STEPS),
    scale('Cattle', ['0', '1', '2-3', '4-5', '6+'], STEPS),
    heading('Farmyard and family', [225, 110, 80, 255]),
    count('Unused spaces', 'unused spaces'),
    points('Fenced stables'),
    choice('House', 'house', ['Wood', 'Clay', 'Stone'], [0, 1, 2]),
    count('Rooms', 'rooms'),
    count('Family members', 'people'),
    heading('Cards', [110, 160, 230, 255]),
    points('Card points'),
    points('Bonus points'),
    count('Begging cards', 'begging cards'),
    TIE_HEADING,
    count('Building resources left', 'resources'),
  ],
  calcs: [
    times('Unused spaces', 'unused spaces', -1),
    times('Rooms', 'rooms', ['house']),
    times('Family members', 'people', 3),
    times('Begging cards', 'begging cards', -3),
  ],
  tieBreakers: [most('Most building resources', 'resources')],
};
