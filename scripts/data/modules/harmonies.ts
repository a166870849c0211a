import type { ScoreModule } from '#shared/score/module.ts';
import {
  BLUE,
  each,
  GOLD,
  GREEN,
  heading,
  info,
  most,
  number,
  optional,
  points,
  RED,
  rows,
  type Rows,
  table,
  tableOf,
  TIE_HEADING,
} from './parts.ts';

const ISLANDS = 'Side B: islands';
const RIVER = tableOf(0, 23, (length) => [0, 0, 2, 5, 8, 11][length] ?? 15 + 4 * (length - 6));

function byHeight(things: string): Rows {
  return rows(...[1, 3, 7].map((worth, index) => each(`${things} of height ${index + 1}`, worth)));
}

export const harmonies: ScoreModule = {
  info: info('Harmonies'),
  ...rows(
    heading('Trees', GREEN),
    byHeight('Trees'),
    heading('Mountains beside another', RED),
    byHeight('Mountains'),
    heading('Fields, buildings and water', BLUE),
    each('Fields', 5),
    each('Buildings among three colours', 5),
    { ...number('Length of the river', { min: 0, max: 23 }), unless: ISLANDS },
    { ...table('Length of the river', 'Length of the river', RIVER), unless: ISLANDS },
    optional(ISLANDS, each('Islands', 5)),
    heading('Cards', GOLD),
    points('Animal points'),
    optional('Nature’s Spirits', points('Spirit points')),
    TIE_HEADING,
    number('Animal cubes placed'),
  ),
  tieBreakers: [most('Most animal cubes', 'Animal cubes placed')],
};
