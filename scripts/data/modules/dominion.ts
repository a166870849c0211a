import type { Control, ScoreModule } from '#shared/score/module.ts';
import {
  BLUE,
  bonus,
  count,
  each,
  fewest,
  GOLD,
  GREEN,
  heading,
  info,
  into,
  number,
  onePer,
  optional,
  points,
  rows,
  type Rows,
  scale,
  TIE_HEADING,
  times,
} from './parts.ts';

/** The cards that are always worth the same: the name, its plural and the points. */
const FIXED = [
  ['Cemetery', 'Cemeteries', 2],
  ['Distant Shore', 'Distant Shores', 2],
  ['Farmland', 'Farmlands', 2],
  ['Great Hall', 'Great Halls', 1],
  ['Harem', 'Harems or Farms', 2],
  ['Island', 'Islands', 2],
  ['Mill', 'Mills', 1],
  ['Nobles', 'Nobles', 2],
  ['Stronghold', 'Strongholds', 2],
  ['Tunnel', 'Tunnels', 2],
  ['Distant Lands', 'Distant Lands on the Tavern mat', 4],
] as const;

/** The Landmarks that pay the same for each of something. */
const COUNTING_LANDMARKS = [
  ['Bandit Fort', 'Silvers and Golds', -2],
  ['Keep', 'Treasures held most of', 5],
  ['Obelisk', 'cards from its pile', 2],
  ['Orchard', 'Actions held three times', 4],
  ['Palace', 'Copper-Silver-Gold sets', 3],
  ['Tower', 'non-Victory cards from empty piles', 1],
  ['Triumphal Arch', 'copies of the second commonest Action', 3],
  ['Wolf Den', 'cards held only once', -3],
] as const;

const TOKEN_LANDMARKS = [
  'Aqueduct',
  'Arena',
  'Basilica',
  'Baths',
  'Battlefield',
  'Colonnade',
  'Defiled Shrine',
  'Labyrinth',
  'Mountain Pass',
  'Tomb',
];

/** Each copy is worth `worth` for every full `per` of what it counts. */
function counter(card: string, copies: string, counts: Control, per: number, worth = 1): Rows {
  const variable = 'varname' in counts ? counts.varname : '';
  const [perCopy, groups] = [`per ${card}`, `groups of ${per}`];
  const steps =
    worth === 1
      ? [into(perCopy, onePer(variable, variable, per))]
      : [into(groups, onePer(variable, variable, per)), into(perCopy, times(card, groups, worth))];
  return optional(card, counts, number(copies), ...steps, times(copies, copies, [perCopy]));
}

/** Asks for a number, unless the row of another card does so already. */
function unlessAsked(title: string, variable: string, card: string): Control {
  return { ...count(title, variable), unless: card };
}

export const dominion: ScoreModule = {
  info: info('Dominion'),
  ...rows(
    heading('Cards', GREEN),
    optional('Colony', each('Colonies', 10)),
    each('Provinces', 6),
    each('Duchies', 3),
    each('Estates', 1),
    each('Curses', -1),
    optional('Duke', number('Dukes'), times('Dukes', 'Dukes', ['Duchies'])),
    counter('Gardens', 'Gardens', number('Cards in deck'), 10),
    counter('Vineyard', 'Vineyards', number('Action cards'), 3),
    counter('Silk Road', 'Silk Roads', number('Victory cards'), 4),
    counter('Feodum', 'Feoda', number('Silvers'), 3),
    counter('Fairgrounds', 'Fairgrounds', number('Different names'), 5, 2),
    counter('Marchland', 'Marchlands', unlessAsked('Victory cards owned', 'Victory cards', 'Silk Road'), 3),
    optional(
      'Territory',
      number('Different Victory cards'),
      number('Territories'),
      times('Territories', 'Territories', ['Different Victory cards']),
    ),
    optional('Demesne', number('Golds'), number('Demesnes'), times('Demesnes', 'Demesnes', ['Golds'])),
    optional('Pasture', number('Pastures'), times('Pastures', 'Pastures', ['Estates'])),
    ...FIXED.map(([card, copies, worth]) => optional(card, each(copies, worth))),
    optional('Dame Josephine', bonus('Dame Josephine', 2, { exclusive: true })),
    optional('Castles', points('Castle points')),
    heading('Other points', GOLD),
    points('Victory tokens'),
    optional('Misery', scale('Miserable', ['No', 'Once', 'Twice'], [0, -2, -4])),
    optional('Plateau Shepherds', each('Plateau Shepherds: pairs of a Favor and a card costing 2', 2)),
    points('Other cards and landmarks'),
    heading('Landmarks', BLUE),
    ...COUNTING_LANDMARKS.map(([card, things, worth]) => optional(card, each(`${card}: ${things}`, worth))),
    optional('Fountain', bonus('Fountain: ten or more Coppers', 15)),
    optional(
      'Museum',
      unlessAsked('Differently named cards', 'Different names', 'Fairgrounds'),
      times('Museum', 'Different names', 2),
    ),
    optional(
      'Wall',
      unlessAsked('Size of the deck', 'Cards in deck', 'Gardens'),
      into('free of the Wall', { type: 'min', var1: ['Cards in deck'], fixed: 15 }),
      into('allowance', times('Allowance', 'free of the Wall', -1)),
      times('Wall', ['Cards in deck', 'allowance'], -1),
    ),
    ...TOKEN_LANDMARKS.map((card) => optional(card, points(`${card}: tokens not counted above`))),
    TIE_HEADING,
    count('Turns taken', 'turns'),
  ),
  tieBreakers: [fewest('Fewest turns', 'turns')],
  setupIds: [
    { expansion: 'Colony', ids: ['colonies'] },
    { expansion: 'Dame Josephine', ids: ['knights'] },
    { expansion: 'Demesne', ids: ['joust'] },
    { expansion: 'Distant Shore', ids: ['odysseys'] },
    {
      expansion: 'Misery',
      ids: ['cursed-village', 'leprechaun', 'skulk', 'tormentor', 'vampire', 'werewolf'],
    },
    { expansion: 'Pasture', ids: ['shepherd'] },
    { expansion: 'Stronghold', ids: ['forts'] },
    { expansion: 'Territory', ids: ['clashes'] },
  ],
};
