import type { ScoreModule } from '#shared/score/module.ts';
import { GOLD, GREEN, heading, info, most, number, points, rows, TIE_HEADING } from './parts.ts';

export const everdell: ScoreModule = {
  info: info('Everdell'),
  ...rows(
    heading('City', GREEN),
    points('Card points'),
    points('Point tokens'),
    points('Prosperity bonus points'),
    heading('Board', GOLD),
    points('Journey points'),
    points('Event points'),
    TIE_HEADING,
    number('Events achieved'),
    number('Resources left'),
  ),
  tieBreakers: [most('Most events', 'Events achieved'), most('Most resources', 'Resources left')],
};
