import type { Playbook, SetupStep } from '#shared/randomizer/playbook.ts';
import { HEIRLOOM_IDS, type Language, stepTitle, switchTitle } from './dominion-words.ts';

type Untitled = Omit<SetupStep, 'title'>;

const LANDSCAPES = 'kind=event,landmark,project,way,trait';
const VICTORY_PILE = [8, 12];

function pick(id: string, need: string, from: string, more: Partial<Untitled> = {}): Untitled {
  return { kind: 'pick', id, when: `needs=${need}`, from, ...more };
}

function item(id: string, more: Partial<Untitled> = {}): Untitled {
  return { kind: 'item', id, ...more };
}

/** An item for a value of the `needs` column. */
function needed(need: string, count?: number[]): Untitled {
  return item(need, { when: `needs=${need}`, ...(count && { count }) });
}

/** What cards bring beyond the `needs` of the table of facts: the cards for each, and its count. */
const COMPONENTS: Record<string, [cards: string, count?: number[]]> = {
  'victory-tokens': [
    `bishop goons monument collection investment castles chariot-race encampment-plunder farmers-market groundskeeper
     patrician-emporium sacrifice temple wild-hunt conquest dominate ritual salt-the-earth triumph wedding aqueduct arena
     basilica baths battlefield colonnade defiled-shrine labyrinth mountain-pass tomb`,
  ],
  'landmark-tokens': ['arena basilica baths battlefield colonnade labyrinth', [12, 18, 24, 30, 36]],
  'aqueduct-tokens': ['aqueduct', [8]],
  'shrine-tokens': ['defiled-shrine', [2]],
  'tax-debt': ['tax', [1]],
  'start-coffers': ['baker'],
  'start-inherited': ['inherited'],
  'embargo-tokens': ['embargo'],
  'trade-route-mat': ['trade-route'],
  'pirate-ship-mat': ['pirate-ship'],
  'island-mat': ['island'],
  'native-village-mat': ['native-village'],
  'journey-token': ['giant ranger pilgrimage'],
  'minus-card-token': ['relic borrow raid'],
  'minus-coin-token': ['bridge-troll ball'],
  'cost-token': ['ferry'],
  'trashing-token': ['plan'],
  'estate-token': ['inheritance'],
  'card-token': ['pathfinding peasant'],
  'action-token': ['lost-arts peasant'],
  'buy-token': ['seaway peasant'],
  'coin-token': ['training peasant'],
  counters: ['sinister-plot forts'],
  'sorted-piles': [
    `castles catapult-rocks encampment-plunder gladiator-fortune patrician-emporium settlers-bustling-village sauna-avanto
     augurs clashes forts odysseys townsfolk wizards`,
  ],
  'shuffled-knights': ['knights'],
  'second-kingdom': ['divine-wind'],
};

/** Needs that come through a card further down a pile, or outside it: Fortune, Teacher and Huge Turnip. */
const HIDDEN_NEEDS: Partial<Record<string, string>> = {
  'gladiator-fortune': 'debt',
  peasant: 'tavern-mat',
  joust: 'coffers',
};

export function moreNeedsOf(cardId: string): string[] {
  const components = Object.entries(COMPONENTS).filter(([, [cards]]) => cards.split(/\s+/).includes(cardId));
  return [HIDDEN_NEEDS[cardId] ?? [], components.map(([need]) => need)].flat();
}

/** Narrow picks come before wide ones, and the Black Market gets what is left. */
const DEALT: Untitled[] = [
  {
    kind: 'shuffle',
    id: 'landscapes',
    from: LANDSCAPES,
    limit: 'kind=way:..1',
    count: [2],
  },
  pick('ally', 'ally', 'kind=ally'),
  pick('prophecy', 'prophecy', 'kind=prophecy'),
  pick('mouse', 'mouse-card', 'kind=main and price=2,3 and type=Action and type!=Duration'),
  pick('bane', 'bane', 'kind=main and price=2,3', { place: 'supply' }),
  pick('ferryman', 'ferryman-pile', 'kind=main and price=3,4'),
  pick('riverboat', 'riverboat-card', 'kind=main and price=5 and type=Action and type!=Duration'),
  pick('approaching-army', 'attack-pile', 'kind=main and type=Attack', {
    place: 'supply',
  }),
  pick('black-market', 'black-market-deck', 'kind=main', { place: 'deck', count: [15] }),
  {
    kind: 'mark',
    id: 'obelisk',
    when: 'needs=obelisk-pile',
    from: 'type=Action',
    also: 'ruins',
  },
  { kind: 'mark', id: 'trait-pile', when: 'needs=trait-pile', from: 'type=Action,Treasure' },
  {
    kind: 'chance',
    id: 'colonies',
    when: 'expansion=prosperity-1e,prosperity-2e',
  },
  { kind: 'chance', id: 'shelters', when: 'expansion=dark-ages' },
];

/** Counts are for 2, 3, 4, 5 and 6 players. New lines go at the end, which keeps older set-up codes good. */
const CHECKLIST: Untitled[] = [
  item('treasures'),
  item('estates', { count: VICTORY_PILE }),
  item('duchies', { count: VICTORY_PILE }),
  item('provinces', { count: [8, 12, 12, 15, 18] }),
  item('curses', { count: [10, 20, 30, 40, 50] }),
  item('colony-pile', { with: 'colonies', count: VICTORY_PILE }),
  item('platinum-pile', { with: 'colonies', count: [12] }),
  item('victory-piles', {
    when: 'type=Victory',
    place: 'supply',
    count: VICTORY_PILE,
  }),
  item('start-estates', { without: 'shelters' }),
  item('start-shelters', { with: 'shelters' }),
  ...HEIRLOOM_IDS.map((id) => needed(`heirloom:${id}`)),
  item('favor', { when: 'needs=ally', unless: 'card=importer' }),
  item('five-favors', { when: 'card=importer' }),
  item('sun-tokens', { when: 'needs=prophecy', count: [5, 8, 10, 12, 13] }),
  needed('potion', [16]),
  needed('ruins', [10, 20, 30, 40, 50]),
  needed('rewards', [1, 2]),
  needed('prizes'),
  needed('spoils'),
  needed('madman'),
  needed('mercenary'),
  needed('page-line'),
  needed('peasant-line'),
  needed('boons'),
  needed('three-boons', [3]),
  needed('hexes'),
  needed('will-o-wisp'),
  needed('imp'),
  needed('ghost'),
  needed('wish'),
  needed('bat'),
  needed('zombies'),
  needed('lost-in-the-woods'),
  needed('artifacts'),
  needed('horses'),
  needed('loot'),
  needed('debt'),
  needed('coffers'),
  needed('villagers'),
  needed('tavern-mat'),
  needed('exile-mat'),
  ...Object.entries(COMPONENTS).map(([need, [, count]]) => needed(need, count)),
  item('project-cubes', { when: 'kind=project' }),
];

const SWITCHES = {
  village: ['tag=village:1..'],
  buy: ['tag=buy:1..'],
  draw: ['tag=draw:1..'],
  trashing: ['tag=trasher:1..'],
  'no-attacks': ['tag=attack:..0'],
  reaction: ['tag=attack:..0 or tag=reaction:1..'],
  alchemy: ['expansion=alchemy:..0 or expansion=alchemy:3..5'],
  spread: [2, 3, 4, 5].map((n) => `price=${n}:1..`),
};

const PRESETS = {
  engine: ['village', 'buy', 'draw', 'trashing'],
  balanced: ['village', 'buy', 'draw', 'trashing', 'reaction', 'alchemy', 'spread'],
  peaceful: ['no-attacks', 'spread'],
};

export function dominionPlaybook(language: Language): Playbook {
  return {
    noun: 'kingdom',
    bggId: 36218,
    players: { min: 2, max: 6 },
    switches: Object.entries(SWITCHES).map(([id, rules]) => ({
      id,
      title: switchTitle(id, language),
      rules,
    })),
    presets: Object.entries(PRESETS).map(([id, switches]) => ({
      title: switchTitle(id, language),
      switches,
      rules: [],
    })),
    steps: [...DEALT, ...CHECKLIST].map(({ kind, id, ...rest }) => ({
      kind,
      id,
      title: stepTitle(id, language),
      ...rest,
    })),
  };
}
