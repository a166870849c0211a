import type { Calc, Control, ScoreModule } from '#shared/score/module.ts';
import {
  count,
  fewest,
  GOLD,
  GREEN,
  heading,
  info,
  into,
  onePer,
  points,
  TIE_HEADING,
  times,
  withExpansion,
} from './parts.ts';

/** Each copy is worth `worth` for every full `per` of what it counts. */
const COUNTERS = [
  { card: 'Gardens', copies: 'Gardens', counts: 'Cards in deck', per: 10, worth: 1 },
  { card: 'Vineyard', copies: 'Vineyards', counts: 'Action cards', per: 3, worth: 1 },
  { card: 'Silk Road', copies: 'Silk Roads', counts: 'Victory cards', per: 4, worth: 1 },
  { card: 'Feodum', copies: 'Feoda', counts: 'Silvers', per: 3, worth: 1 },
  { card: 'Fairgrounds', copies: 'Fairgrounds', counts: 'Different names', per: 5, worth: 2 },
];

function counterCalcs({ card, copies, counts, per, worth }: (typeof COUNTERS)[number]): Calc[] {
  const [each, groups] = [`per ${card}`, `groups of ${per}`];
  const steps =
    worth === 1
      ? [into(each, onePer(counts, counts, per))]
      : [into(groups, onePer(counts, counts, per)), into(each, times(card, groups, worth))];
  return withExpansion(card, ...steps, times(copies, copies, [each]));
}

function cards(title: string): Control {
  return count(title, title);
}

export const dominion: ScoreModule = {
  info: info('Dominion'),
  controls: [
    heading('Cards', GREEN),
    ...withExpansion('Colony', cards('Colonies')),
    ...['Provinces', 'Duchies', 'Estates', 'Curses'].map(cards),
    ...withExpansion('Duke', cards('Dukes')),
    ...COUNTERS.flatMap(({ card, copies, counts }) => withExpansion(card, cards(counts), cards(copies))),
    heading('Other points', GOLD),
    points('Victory tokens'),
    points('Other cards and landmarks'),
    TIE_HEADING,
    count('Turns taken', 'turns'),
  ],
  calcs: [
    ...withExpansion('Colony', times('Colonies', 'Colonies', 10)),
    times('Provinces', 'Provinces', 6),
    times('Duchies', 'Duchies', 3),
    times('Estates', 'Estates', 1),
    times('Curses', 'Curses', -1),
    ...withExpansion('Duke', times('Dukes', 'Dukes', ['Duchies'])),
    ...COUNTERS.flatMap(counterCalcs),
  ],
  tieBreakers: [fewest('Fewest turns', 'turns')],
};
