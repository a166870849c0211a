import type { Colour, ScoreModule } from '#shared/score/module.ts';
import {
  BLUE,
  bonus,
  fewest,
  GOLD,
  GREEN,
  heading,
  info,
  into,
  number,
  onePer,
  points,
  RED,
  rows,
  type Rows,
  TIE_HEADING,
  times,
} from './parts.ts';

/** Each card of a god pays `worth` for each thing that the god counts. */
function god(name: string, colour: Colour, things: string, worth: number, max?: number): Rows {
  const [cards, perCard] = [`${name} cards`, `per ${name} card`];
  return rows(
    heading(name, colour),
    number(things, { min: 0, max }),
    number(cards),
    into(perCard, times(things, things, worth)),
    times(cards, cards, [perCard]),
  );
}

export const concordia: ScoreModule = {
  info: info('Concordia'),
  ...rows(
    heading('Vesta', GOLD),
    number('Sestertii and value of goods'),
    onePer('Sestertii and value of goods', 'Sestertii and value of goods', 10),
    god('Jupiter', BLUE, 'Houses outside brick cities', 1, 15),
    god('Saturnus', GOLD, 'Provinces with a house', 1),
    god('Mercurius', RED, 'Kinds of goods produced', 2, 5),
    god('Mars', RED, 'Colonists on the board', 2, 6),
    heading('Minerva and Concordia', GREEN),
    points('Specialist points'),
    bonus('Concordia card', 7, { exclusive: true }),
    TIE_HEADING,
    number('Passes until Præfectus Magnus arrives'),
  ),
  tieBreakers: [fewest('Has Præfectus Magnus, or gets it next', 'Passes until Præfectus Magnus arrives')],
};
