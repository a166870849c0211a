import type { ScoreModule } from '#shared/score/module.ts';
import { award, BLUE, count, heading, info, into, most, points, RED, TIE_HEADING, times } from './parts.ts';

const ROUTES = [1, 2, 4, 7, 10, 15].map((each, index) => ({
  title: `Routes of length ${index + 1}`,
  variable: `routes of ${index + 1}`,
  each,
}));
const LONGEST = award('Longest path', 'trains', { points: [10], ties: 'full' });

export const ticketToRide: ScoreModule = {
  info: info('Ticket to Ride'),
  controls: [
    heading('Routes', RED),
    ...ROUTES.map(({ title, variable }) => count(title, variable)),
    count('Longest path', 'trains'),
    heading('Tickets', BLUE),
    points('Finished ticket points'),
    count('Unfinished ticket points', 'unfinished'),
    TIE_HEADING,
    count('Finished tickets', 'tickets'),
  ],
  calcs: [
    ...ROUTES.map(({ title, variable, each }) => times(title, variable, each)),
    LONGEST,
    times('Unfinished ticket points', 'unfinished', -1),
    into('path bonus', LONGEST),
  ],
  tieBreakers: [most('Most finished tickets', 'tickets'), most('Holds the longest path', 'path bonus')],
};
