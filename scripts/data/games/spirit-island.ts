import { slug } from '#shared/core/fold.ts';
import type { ExpansionCard, GameFile } from '#shared/randomizer/game-file.ts';
import type { Switch } from '#shared/randomizer/playbook.ts';
import { type Box, card, cards, englishGame } from './english-game.ts';

const BY_PLAYERS = [1, 2, 3, 4, 5, 6];

interface Contents {
  /** By complexity. */
  spirits: Partial<Record<'Low' | 'Moderate' | 'High' | 'Very high', string>>;
  /** The difficulty of each level, from 0 on. */
  adversaries?: Record<string, number[]>;
  scenarios?: Record<string, number>;
  more?: ExpansionCard[];
}

function box(
  id: string,
  title: string,
  { spirits, adversaries = {}, scenarios = {}, more = [] }: Contents,
): Box {
  const all = [
    ...Object.entries(spirits).flatMap(([complexity, titles]) =>
      cards(titles, `${complexity} complexity`).map((spirit) => ({ ...spirit, tags: [slug(complexity)] })),
    ),
    ...Object.entries(adversaries).flatMap(([name, levels]) =>
      levels.map((difficulty, level) =>
        card(`${name} level ${level}`, 'Adversary', {
          kind: 'adversary',
          price: String(difficulty),
          tags: [slug(name)],
        }),
      ),
    ),
    ...Object.entries(scenarios).map(([name, difficulty]) =>
      card(name, 'Scenario', { kind: 'scenario', price: String(difficulty) }),
    ),
  ];
  return { id, title, cards: [...all, ...more] };
}

function difficulty(id: string, title: string, range: string): Switch {
  return { id, title, group: 'Difficulty', rules: [`sum kind=adversary,scenario:${range}`] };
}

export const SPIRIT_ISLAND: GameFile[] = englishGame(
  {
    id: 'spirit-island',
    title: 'Spirit Island',
    revision: 1,
    selectionSize: 2,
    playbook: {
      noun: 'team',
      bggId: 162886,
      players: { min: 1, max: 6 },
      sizes: BY_PLAYERS,
      each: 1,
      priceName: 'Difficulty',
      cooperative: true,
      switches: [
        difficulty('easy', '0 to 2', '..2'),
        { ...difficulty('medium', '3 to 5', '3..5'), on: true },
        difficulty('hard', '6 to 8', '6..8'),
        difficulty('very-hard', '9 to 11', '9..11'),
        difficulty('extreme', '12 or more', '12..'),
        { id: 'no-adversary', title: 'No adversary', rules: ['kind=adversary and card=no-adversary:1..'] },
        { id: 'no-scenario', title: 'No scenario', rules: ['kind=scenario and card=no-scenario:1..'] },
        { id: 'simple', title: 'No spirit of high complexity', rules: ['tag=high,very-high:..0'] },
      ],
      presets: [],
      steps: [
        { kind: 'pick', id: 'board', title: 'Board', from: 'kind=board', count: BY_PLAYERS },
        { kind: 'pick', id: 'adversary', title: 'Adversary', from: 'kind=adversary', logs: 'scenario' },
        { kind: 'pick', id: 'scenario', title: 'Scenario', from: 'kind=scenario', logs: 'scenario' },
      ],
    },
  },
  [
    box('base', 'Spirit Island', {
      spirits: {
        Low: 'Lightning’s Swift Strike; River Surges in Sunlight; Shadows Flicker Like Flame; Vital Strength of the Earth',
        Moderate: 'A Spread of Rampant Green; Thunderspeaker',
        High: 'Bringer of Dreams and Nightmares; Ocean’s Hungry Grasp',
      },
      adversaries: {
        'Brandenburg-Prussia': [1, 2, 4, 6, 7, 9, 10],
        England: [1, 3, 4, 6, 7, 9, 11],
        Sweden: [1, 2, 3, 5, 6, 7, 8],
      },
      scenarios: {
        'No scenario': 0,
        Blitz: 0,
        'Guard the Isle’s Heart': 0,
        'Rituals of Terror': 3,
        'Dahan Insurrection': 4,
      },
      more: [
        card('No adversary', 'Adversary', { kind: 'adversary', price: '0' }),
        ...cards('Board A; Board B; Board C; Board D', 'Board', true),
      ],
    }),
    box('branch-and-claw', 'Branch & Claw', {
      spirits: { Moderate: 'Keeper of the Forbidden Wilds; Sharp Fangs Behind the Leaves' },
      adversaries: { France: [2, 3, 5, 7, 8, 9, 10] },
      scenarios: {
        'Second Wave': 1,
        'Powers Long Forgotten': 1,
        'Ward the Shores': 2,
        'Rituals of the Destroying Flame': 3,
      },
    }),
    box('jagged-earth', 'Jagged Earth', {
      spirits: {
        Moderate: `Grinning Trickster Stirs Up Trouble; Lure of the Deep Wilderness; Many Minds Move as One;
          Shifting Memory of Ages; Stone’s Unyielding Defiance; Volcano Looming High`,
        High: 'Shroud of Silent Mist; Vengeance as a Burning Plague',
        'Very high': 'Fractured Days Split the Sky; Starlight Seeks Its Form',
      },
      adversaries: { 'Habsburg Monarchy': [2, 3, 5, 6, 8, 9, 10], Russia: [1, 3, 4, 6, 7, 9, 11] },
      scenarios: { 'Elemental Invocation': 1, 'Despicable Theft': 2, 'The Great River': 3 },
      more: cards('Board E; Board F', 'Board', true),
    }),
    box('promo-1', 'Promo Pack 1', {
      spirits: { High: 'Heart of the Wildfire; Serpent Slumbering Beneath the Island' },
    }),
    box('promo-2', 'Promo Pack 2', {
      spirits: { High: 'Downpour Drenches the World', 'Very high': 'Finder of Paths Unseen' },
      adversaries: { Scotland: [1, 3, 4, 6, 7, 8, 10] },
      scenarios: { 'A Diversity of Spirits': 0, 'Varied Terrains': 2 },
    }),
    box('horizons', 'Horizons', {
      spirits: {
        Low: `Devouring Teeth Lurk Underfoot; Eyes Watch from the Trees; Fathomless Mud of the Swamp;
          Rising Heat of Stone and Sand; Sun-Bright Whirlwind`,
      },
    }),
    box('nature-incarnate', 'Nature Incarnate', {
      spirits: {
        Moderate: 'Ember-Eyed Behemoth; Hearth-Vigil; Towering Roots of the Jungle',
        High: `Breath of Darkness Down Your Spine; Relentless Gaze of the Sun; Wandering Voice Keens Delirium;
          Wounded Waters Bleeding`,
        'Very high': 'Dances Up Earthquakes',
      },
      adversaries: { 'Habsburg Mining Expedition': [1, 3, 4, 5, 7, 9, 10] },
      scenarios: { 'Destiny Unfolds': -1, 'Surges of Colonization': 2 },
    }),
  ],
);
