import type { ScoreModule } from '#shared/score/module.ts';
import { award, BLUE, count, GOLD, GREEN, heading, info, most, points } from './parts.ts';

const HABITATS = ['Mountain', 'Forest', 'Prairie', 'Wetland', 'River'].map((name) => ({
  name,
  variable: `${name.toLowerCase()} tiles`,
}));

export const cascadia: ScoreModule = {
  info: info('Cascadia'),
  controls: [
    // Typed in, because the tables of the wildlife cards are unconfirmed.
    heading('Wildlife points', GOLD),
    ...['Bears', 'Elk', 'Salmon', 'Hawks', 'Foxes'].map(points),
    heading('Tiles in the largest area', GREEN),
    ...HABITATS.map(({ name, variable }) => count(name, variable, { addAlso: true })),
    heading('Tokens', BLUE),
    count('Nature tokens', 'nature tokens', { addAlso: true }),
  ],
  calcs: HABITATS.flatMap(({ name, variable }) =>
    [
      { points: [2], atLeast: 7, players: { low: 1, high: 1 } },
      { points: [2], atLeast: 1, players: { low: 2, high: 2 } },
      { points: [3, 1], atLeast: 1, players: { low: 3, high: 12 } },
    ].map((rule) => award(`${name} majority`, variable, { ...rule, ties: 'share' })),
  ),
  tieBreakers: [most('Most nature tokens', 'nature tokens')],
};
