import type { ExpansionCard, GameFile } from '#shared/randomizer/game-file.ts';
import { card, cards, englishGame } from './english-game.ts';

/** For 2 to 6 players. */
const LEAST_REACH = [17, 18, 21, 25, 28];

function factions(reaches: Record<string, number>): ExpansionCard[] {
  return Object.entries(reaches).map(([title, reach]) => card(title, 'Faction', { price: String(reach) }));
}

export const ROOT: GameFile[] = englishGame(
  {
    id: 'root',
    title: 'Root',
    revision: 1,
    selectionSize: 4,
    playbook: {
      noun: 'line-up',
      bggId: 237182,
      players: { min: 2, max: 6 },
      sizes: [2, 3, 4, 5, 6],
      each: 1,
      priceName: 'Reach',
      switches: [{ id: 'one-vagabond', title: 'No second Vagabond', rules: ['card=second-vagabond:..0'] }],
      presets: [],
      steps: [
        { kind: 'pick', id: 'map', title: 'Map', from: 'kind=map', logs: 'scenario' },
        { kind: 'item', id: 'hand', title: 'Cards in each starting hand', count: [3] },
        { kind: 'item', id: 'ruins', title: 'Ruins on the map', count: [4] },
        { kind: 'item', id: 'dominance', title: 'Dominance cards to take out of the deck', count: [4, 0] },
      ],
      conditions: [
        ...LEAST_REACH.map((reach, index) => ({
          title: `A total reach of ${reach} or more`,
          players: String(index + 2),
          rule: `sum kind=main:${reach}..`,
        })),
        {
          title: 'The second Vagabond needs the first',
          when: 'card=second-vagabond',
          rule: 'card=vagabond:1..',
        },
      ],
    },
  },
  [
    {
      id: 'base',
      title: 'Root',
      cards: [
        ...factions({ 'Marquise de Cat': 10, 'Eyrie Dynasties': 7, 'Woodland Alliance': 3, Vagabond: 5 }),
        ...cards('Fall; Winter', 'Map', true),
      ],
    },
    {
      id: 'riverfolk',
      title: 'Riverfolk',
      cards: factions({ 'Riverfolk Company': 5, 'Lizard Cult': 2, 'Second Vagabond': 2 }),
    },
    {
      id: 'underworld',
      title: 'Underworld',
      cards: [
        ...factions({ 'Underground Duchy': 8, 'Corvid Conspiracy': 3 }),
        ...cards('Lake; Mountain', 'Map', true),
      ],
    },
    {
      id: 'marauder',
      title: 'Marauder',
      cards: factions({ 'Lord of the Hundreds': 9, 'Keepers in Iron': 8 }),
    },
  ],
);
