import type { Playbook, Step } from '#shared/randomizer/playbook.ts';

const LANDSCAPES = 'kind=event,landmark,project,way,trait';
const VICTORY_PILE = [8, 12];

function pick(id: string, title: string, need: string, from: string, more: Partial<Step> = {}): Step {
  return { kind: 'pick', id, title, when: `needs=${need}`, from, ...more };
}

function item(id: string, title: string, more: Partial<Step> = {}): Step {
  return { kind: 'item', id, title, ...more };
}

/** An item for a value of the `needs` column. */
function needed(need: string, title: string, count?: number[]): Step {
  return item(need, title, { when: `needs=${need}`, ...(count && { count }) });
}

const HEIRLOOMS = ['Haunted Mirror', 'Lucky Coin', 'Goat', 'Cursed Gold', 'Magic Lamp', 'Pasture', 'Pouch'];

/** Narrow picks come before wide ones, and the Black Market gets what is left. */
const DEALT: Step[] = [
  {
    kind: 'shuffle',
    id: 'landscapes',
    title: 'Landscapes',
    from: LANDSCAPES,
    limit: 'kind=way:..1',
    count: [2],
  },
  pick('ally', 'Ally', 'ally', 'kind=ally'),
  pick('prophecy', 'Prophecy', 'prophecy', 'kind=prophecy'),
  pick(
    'mouse',
    'Way of the Mouse card',
    'mouse-card',
    'kind=main and price=2,3 and type=Action and type!=Duration',
  ),
  pick('bane', 'Bane', 'bane', 'kind=main and price=2,3', { place: 'supply' }),
  pick('ferryman', 'Ferryman pile', 'ferryman-pile', 'kind=main and price=3,4'),
  pick(
    'riverboat',
    'Riverboat card',
    'riverboat-card',
    'kind=main and price=5 and type=Action and type!=Duration',
  ),
  pick('approaching-army', 'Approaching Army pile', 'attack-pile', 'kind=main and type=Attack', {
    place: 'supply',
  }),
  pick('black-market', 'Black Market deck', 'black-market-deck', 'kind=main', { place: 'deck', count: [15] }),
  {
    kind: 'mark',
    id: 'obelisk',
    title: 'Pile',
    when: 'needs=obelisk-pile',
    from: 'type=Action',
    also: 'ruins',
  },
  { kind: 'mark', id: 'trait-pile', title: 'Pile', when: 'needs=trait-pile', from: 'type=Action,Treasure' },
  {
    kind: 'chance',
    id: 'colonies',
    title: 'Colonies and Platinum',
    when: 'expansion=prosperity-1e,prosperity-2e',
  },
  { kind: 'chance', id: 'shelters', title: 'Shelters', when: 'expansion=dark-ages' },
];

/** Counts are for 2, 3, 4, 5 and 6 players. */
const CHECKLIST: Step[] = [
  item('treasures', 'Copper, Silver and Gold'),
  item('estates', 'Estates', { count: VICTORY_PILE }),
  item('duchies', 'Duchies', { count: VICTORY_PILE }),
  item('provinces', 'Provinces', { count: [8, 12, 12, 15, 18] }),
  item('curses', 'Curses', { count: [10, 20, 30, 40, 50] }),
  item('colony-pile', 'Colonies', { with: 'colonies', count: VICTORY_PILE }),
  item('platinum-pile', 'Platinum', { with: 'colonies', count: [12] }),
  item('victory-piles', 'Cards in each Victory pile', {
    when: 'type=Victory',
    place: 'supply',
    count: VICTORY_PILE,
  }),
  item('start-estates', 'Each player: 7 Coppers and 3 Estates', { without: 'shelters' }),
  item('start-shelters', 'Each player: 7 Coppers and 3 Shelters', { with: 'shelters' }),
  ...HEIRLOOMS.map((name) =>
    needed(`heirloom:${name.toLowerCase().replace(' ', '-')}`, `Each player: ${name} in place of a Copper`),
  ),
  item('favor', 'Each player: a Favors mat and 1 Favor', { when: 'needs=ally', unless: 'card=importer' }),
  item('five-favors', 'Each player: a Favors mat and 5 Favors', { when: 'card=importer' }),
  item('sun-tokens', 'Sun tokens on the Prophecy', { when: 'needs=prophecy', count: [5, 8, 10, 12, 13] }),
  needed('potion', 'Potions', [16]),
  needed('ruins', 'Ruins', [10, 20, 30, 40, 50]),
  needed('rewards', 'Of each Reward', [1, 2]),
  needed('prizes', 'Prizes'),
  needed('spoils', 'Spoils'),
  needed('madman', 'Madman pile'),
  needed('mercenary', 'Mercenary pile'),
  needed('page-line', 'Treasure Hunter, Warrior, Hero and Champion'),
  needed('peasant-line', 'Soldier, Fugitive, Disciple and Teacher'),
  needed('boons', 'Boons'),
  needed('three-boons', 'Boons set aside', [3]),
  needed('hexes', 'Hexes'),
  needed('will-o-wisp', 'Will-o’-Wisps'),
  needed('imp', 'Imps'),
  needed('ghost', 'Ghosts'),
  needed('wish', 'Wishes'),
  needed('bat', 'Bats'),
  needed('zombies', 'Zombies, in the trash'),
  needed('lost-in-the-woods', 'Lost in the Woods'),
  needed('artifacts', 'Artifacts'),
  needed('horses', 'Horses'),
  needed('loot', 'Loot'),
  needed('debt', 'Debt tokens'),
  needed('coffers', 'Coffers mats and tokens'),
  needed('villagers', 'Villagers mats and tokens'),
  needed('tavern-mat', 'Tavern mats'),
  needed('exile-mat', 'Exile mats'),
];

export const DOMINION_PLAYBOOK: Playbook = {
  noun: 'kingdom',
  players: { min: 2, max: 6 },
  switches: [
    { id: 'village', title: '+2 Actions', rules: ['tag=village:1..'] },
    { id: 'buy', title: '+Buy', rules: ['tag=buy:1..'] },
    { id: 'draw', title: 'Draw', rules: ['tag=draw:1..'] },
    { id: 'trashing', title: 'Trashing', rules: ['tag=trasher:1..'] },
    { id: 'no-attacks', title: 'No attacks', rules: ['tag=attack:..0'] },
    {
      id: 'reaction',
      title: 'A reaction if there is an attack',
      rules: ['tag=attack:..0 or tag=reaction:1..'],
    },
    {
      id: 'alchemy',
      title: 'Alchemy: none or 3 to 5',
      rules: ['expansion=alchemy:..0 or expansion=alchemy:3..5'],
    },
    { id: 'spread', title: 'Costs of 2, 3, 4 and 5', rules: [2, 3, 4, 5].map((n) => `price=${n}:1..`) },
  ],
  presets: [
    { title: 'Engine', switches: ['village', 'buy', 'draw', 'trashing'], rules: [] },
    {
      title: 'Balanced',
      switches: ['village', 'buy', 'draw', 'trashing', 'reaction', 'alchemy', 'spread'],
      rules: [],
    },
    { title: 'Peaceful', switches: ['no-attacks', 'spread'], rules: [] },
  ],
  steps: [...DEALT, ...CHECKLIST],
};
