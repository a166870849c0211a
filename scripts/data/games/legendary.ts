import { slug } from '#shared/core/fold.ts';
import type { GameFile } from '#shared/randomizer/game-file.ts';
import type { Condition, CountChange, SetupStep } from '#shared/randomizer/playbook.ts';
import { type Box, cards, englishGame } from './english-game.ts';
import { LEGENDARY_BOXES } from './legendary-boxes.ts';

/** Of two cards with one title, the later has its box in its id. */
function boxesWithIds(): Box[] {
  const taken = new Set<string>();
  return LEGENDARY_BOXES.map(({ id, title, heroes, masterminds, schemes, villains, henchmen = '' }) => {
    const all = [
      ...cards(heroes, 'Hero'),
      ...cards(Object.keys(masterminds).join(';'), 'Mastermind', true),
      ...cards(schemes, 'Scheme', true),
      ...cards(villains, 'Villains', true),
      ...cards(henchmen, 'Henchmen', true),
    ];
    for (const card of all) {
      if (taken.has(card.id)) card.id += `-${id}`;
      taken.add(card.id);
    }
    return { id, title, cards: all };
  });
}

const BOXES = boxesWithIds();

function titleOf(id: string): string {
  const card = BOXES.flatMap((box) => box.cards).find((other) => other.id === id);
  if (!card) throw new Error(`Legendary has no card “${id}”`);
  return card.title;
}

/** A filter for some cards, whose ids are checked. */
function any(...ids: string[]): string {
  ids.forEach(titleOf);
  return `card=${ids.join()}`;
}

function needs(cause: string, id: string): Condition {
  return { title: `${titleOf(cause)} needs ${titleOf(id)}`, when: any(cause), rule: `${any(id)}:1..` };
}

function pick(id: string, title: string, from: string, more: Partial<SetupStep> = {}): SetupStep {
  return { kind: 'pick', id, title, from, ...more };
}

/** Counts are for 1 to 5 players. */
const STEPS: SetupStep[] = [
  pick('mastermind', 'Mastermind', 'kind=mastermind', { first: true, logs: 'scenario' }),
  pick('scheme', 'Scheme', 'kind=scheme', { first: true, logs: 'scenario' }),
  // The scheme adds its group as villains, and Dr. Doom leads henchmen.
  pick('drained', 'Drained mastermind', 'kind=mastermind and card!=dr-doom', {
    first: true,
    when: any('symbiotic-absorption'),
  }),
  pick('demons', 'Hero in the villain deck', any('jean-grey'), {
    first: true,
    when: any('transform-citizens-into-demons'),
  }),
  pick('monster-pit', 'Monster Pit', any('monsters-unleashed'), {
    when: any('clash-of-the-monsters-unleashed'),
  }),
  pick('villains', 'Villains', 'kind=villains', { count: [1, 2, 3, 3, 4] }),
  pick('henchmen', 'Henchmen', 'kind=henchmen', { count: [1, 1, 1, 2, 2] }),
  pick('hero-deck-henchmen', '6 henchmen in the hero deck', 'kind=henchmen', {
    when: any('invade-the-daily-bugle-news-hq'),
  }),
  pick('villain-deck-hero', 'Hero in the villain deck', 'kind=main', {
    when: any('x-cutioners-song', 'trap-heroes-in-the-microverse'),
  }),
  pick('dark-loyalty', 'Hero for Dark Loyalty', 'kind=main', { when: any('secret-empire-of-betrayal') }),
  { kind: 'item', id: 'twists', title: 'Scheme Twists', count: [8] },
  { kind: 'item', id: 'strikes', title: 'Master Strikes', count: [1, 5] },
  { kind: 'item', id: 'bystanders', title: 'Bystanders in the villain deck', count: [1, 2, 8, 8, 12] },
  { kind: 'item', id: 'solo-henchmen', title: 'Cards of the henchman group', count: [3, 0] },
  {
    kind: 'item',
    id: 'wounds',
    title: 'Wounds in the stack',
    when: any('the-legacy-virus', 'clash-of-the-monsters-unleashed', 'maximum-carnage-venom'),
    count: [6, 12, 18, 24, 30],
  },
  { kind: 'item', id: 'scheme-setup', title: 'Whatever else the scheme’s set-up says' },
];

const CONDITIONS: Condition[] = [
  ...LEGENDARY_BOXES.flatMap(({ masterminds }) => Object.entries(masterminds)).map(([mastermind, group]) => ({
    ...needs(slug(mastermind), slug(group)),
    title: `${mastermind} always leads ${group}`,
    players: '2..',
  })),
  {
    title: 'Two schemes are not for one player',
    players: '1',
    rule: `${any('super-hero-civil-war', 'negative-zone-prison-breakout')}:..0`,
  },
  needs('secret-invasion-of-the-skrull-shapeshifters', 'skrulls'),
  needs('organized-crime-wave', 'maggia-goons'),
  needs('splice-humans-with-spider-dna', 'sinister-six'),
  needs('forge-the-infinity-gauntlet', 'infinity-gems'),
  needs('the-kree-skrull-war', 'kree-starforce'),
  needs('the-kree-skrull-war', 'skrulls'),
  needs('the-demon-bear-saga', 'demons-of-limbo'),
  {
    title: 'The scheme needs Deadpool',
    when: any('deadpool-kills-the-marvel-universe', 'deadpool-writes-a-scheme'),
    rule: `${any('deadpool', 'deadpool-deadpool')}:1..`,
  },
  {
    title: 'The scheme needs one of the Mercs for Money',
    when: any('everybody-hates-deadpool'),
    rule: `${any('deadpool-deadpool', 'slapstick', 'solo', 'stingray')}:1..`,
  },
  {
    title: 'The scheme needs Hydra Elite or A.I.M., and not both',
    when: any('s-h-i-e-l-d-vs-hydra-war'),
    rule: `${any('hydra-elite', 'a-i-m-hydra-offshoot')}:1`,
  },
];

function twists(count: number[], schemes: string): CountChange {
  return { when: any(...schemes.split(/\s+/)), step: 'twists', count };
}

const CHANGES: CountChange[] = [
  { when: any('secret-invasion-of-the-skrull-shapeshifters', 'detonate-the-helicarrier'), count: [6] },
  { when: any('divide-and-conquer'), count: [7] },
  { when: any('go-back-in-time-to-slay-heroes-ancestors'), count: [8] },
  { when: any('super-hero-civil-war', 'deadpool-kills-the-marvel-universe'), players: '2', count: [4] },
  { when: any('age-of-ultron'), players: '4..', by: 1 },
  { when: any('hydra-helicarriers-hunt-heroes'), by: 1 },
  {
    when: any(
      'steal-the-weaponized-plutonium',
      'change-the-outcome-of-wwii',
      'symbiotic-absorption',
      'superhuman-baseball-game',
    ),
    step: 'villains',
    by: 1,
  },
  { when: any('deadpool-wants-a-chimichanga'), players: '3..', step: 'villains', by: 1 },
  { when: any('five-families-of-crime'), step: 'villains', by: 2 },
  {
    when: any('negative-zone-prison-breakout', 'hypnotize-every-human', 'invasion-of-the-venom-symbiotes'),
    step: 'henchmen',
    by: 1,
  },
  { when: any('midtown-bank-robbery', 'deadpool-wants-a-chimichanga'), step: 'bystanders', count: [12] },
  { when: any('replace-earths-leaders-with-killbots'), step: 'bystanders', count: [18] },
  {
    when: any('transform-citizens-into-demons', 'x-cutioners-song', 'hypnotize-every-human'),
    step: 'bystanders',
    count: [0],
  },
  twists([5], 'replace-earths-leaders-with-killbots'),
  twists(
    [6],
    `bathe-the-earth-in-cosmic-rays the-unbreakable-enigma-code deadpool-wants-a-chimichanga
    deadpool-writes-a-scheme everybody-hates-deadpool silence-the-witnesses paralyzing-venom`,
  ),
  twists(
    [7],
    `portals-to-the-dark-dimension invincible-force-field weave-a-web-of-lies brainwash-the-military
    change-the-outcome-of-wwii s-h-i-e-l-d-vs-hydra-war`,
  ),
  twists(
    [9],
    `go-back-in-time-to-slay-heroes-ancestors pull-earth-into-medieval-times war-of-the-frost-giants
    superhuman-baseball-game`,
  ),
  twists([10], 'clash-of-the-monsters-unleashed maximum-carnage-venom the-dark-world-of-svartalfheim'),
  twists(
    [11],
    `age-of-ultron trap-heroes-in-the-microverse symbiotic-absorption hail-hydra secret-empire-of-betrayal
    asgardian-test-of-worth ragnarok-twilight-of-the-gods crash-the-moon-into-the-sun`,
  ),
  twists([8, 8, 8, 5], 'super-hero-civil-war'),
  twists([6, 6, 6, 5], 'deadpool-kills-the-marvel-universe'),
  twists([6, 7, 8, 9, 10], 'unite-the-shards'),
  twists([7, 8, 9, 10, 11], 'transform-commuters-into-giant-ants'),
  twists([3, 5, 7, 9, 11], 'trapped-in-the-insane-asylum'),
];

export const LEGENDARY: GameFile[] = englishGame(
  {
    id: 'legendary',
    title: 'Marvel Legendary',
    revision: 1,
    selectionSize: 5,
    playbook: {
      noun: 'hero deck',
      bggId: 129437,
      players: { min: 1, max: 5 },
      sizes: [3, 5, 5, 5, 6],
      cooperative: true,
      switches: [],
      presets: [],
      steps: STEPS,
      conditions: CONDITIONS,
      changes: CHANGES,
    },
  },
  BOXES,
);
