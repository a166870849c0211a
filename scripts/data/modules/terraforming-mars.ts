import type { ScoreModule } from '#shared/score/module.ts';
import { award, count, GOLD, heading, info, most, points, RED, TIE_HEADING, times } from './parts.ts';

const AWARDS = [1, 2, 3].map((number) => ({ title: `Award ${number}`, variable: `in award ${number}` }));

export const terraformingMars: ScoreModule = {
  info: info('Terraforming Mars'),
  controls: [
    heading('Board and cards', RED),
    points('Terraform rating'),
    count('Milestones', 'milestones', { min: 0, max: 3 }),
    points('Greeneries'),
    points('Greeneries beside each own city'),
    points('Card points'),
    heading('Funded awards: how much each player has', GOLD),
    ...AWARDS.map(({ title, variable }) => count(title, variable)),
    TIE_HEADING,
    count('Megacredits', 'megacredits'),
  ],
  calcs: [
    times('Milestones', 'milestones', 5),
    ...AWARDS.flatMap(({ title, variable }) => [
      award(title, variable, { points: [5], ties: 'full', players: { low: 1, high: 2 } }),
      award(title, variable, { points: [5, 2], ties: 'full', players: { low: 3, high: 12 } }),
    ]),
  ],
  tieBreakers: [most('Most megacredits', 'megacredits')],
};
