import { type FactRow, readFactTable } from '#shared/core/facts.ts';
import type { ExpansionCard, GameFile } from '#shared/randomizer/game-file.ts';
import type { Playbook, Switch } from '#shared/randomizer/playbook.ts';

/** Raise it whenever the output changes. */
const REVISION = 2;
const GAME_ID = 'aeons-end';
const MARKET_KINDS = ['gem', 'relic', 'spell'];
/** From this wave on, boxes hold a legacy game or a campaign, or add to one. */
const FIRST_SPOILER_WAVE = 3;

/** The costs allowed in each slot, for gems, relics and spells. */
const LAYOUTS = [
  ['<4 4 any', 'any any', '<5 <5 >5 >5'],
  ['<3 >3 >3', '>4 any', '<6 <6 <6 >6'],
  ['<4 4-5 4-5', 'any', '3 4 >5 >5 >5'],
  ['>4 any any', '<4 >4 any', '<5 >5 any'],
  ['2 3 4 5', 'any', '4 5 6 >6'],
  ['3 4', '<4 >4 any', '3-4 5-6 5-6 >6'],
];

type Range = [from: number, to: number];

function rangeOf(slot: string): Range {
  if (slot === 'any') return [-Infinity, Infinity];
  if (slot.startsWith('<')) return [-Infinity, Number(slot.slice(1)) - 1];
  if (slot.startsWith('>')) return [Number(slot.slice(1)) + 1, Infinity];
  const [from = 0, to = from] = slot.split('-').map(Number);
  return [from, to];
}

/**
 * Slots overlap, so they cannot be filled one by one. By Hall's theorem, cards fit the slots exactly when each
 * range of costs has at least as many cards as there are slots within it, and that is a list of plain rules.
 */
function slotRules(kind: string, slots: string): string[] {
  const ranges = slots.split(' ').map(rangeOf);
  const end = (cost: number): string => (Number.isFinite(cost) ? String(cost) : '');
  const spans = ranges.flatMap(([from]) => ranges.map(([, to]): Range => [from, to]));
  const rules = spans.flatMap(([from, to]) => {
    const within = ranges.filter((range) => from <= range[0] && range[1] <= to).length;
    if (within === 0 || end(from) + end(to) === '') return [];
    return `tag=${kind} and price=${from === to ? from : `${end(from)}..${end(to)}`}:${within}..`;
  });
  return [`tag=${kind}:${ranges.length}..${ranges.length}`, ...new Set(rules)];
}

const LANGUAGES = ['en', 'de', 'fr'];

/** In the order of LANGUAGES. */
const WORDS = {
  market: ['Market layout', 'Marktaufbau', 'Composition du marché'],
  standard: [
    '3 gems, 2 relics, 4 spells',
    '3 Kristalle, 2 Artefakte, 4 Zauber',
    '3 gemmes, 2 reliques, 4 sorts',
  ],
  layout: ['Layout', 'Aufbau', 'Composition'],
  nemesis: ['Nemesis', 'Erzfeind', 'Némésis'],
  mage: ['Mage', 'Magier', 'Mage'],
  tier: [
    'Basic nemesis cards of tier',
    'Allgemeine Erzfeindkarten der Stufe',
    'Cartes Némésis de base de rang',
  ],
  life: ['Life of each player', 'Leben pro Person', 'Points de vie de chaque joueur'],
  gravehold: ['Life of Gravehold', 'Leben der Feste', 'Points de vie de Gravehold'],
  player: ['Player', 'Spieler', 'Joueur'],
  wild: ['Any player', 'Beliebiger Spieler', 'Joueur au choix'],
  once: ['plays only once', 'spielt nur einmal mit', 'ne joue qu’une fois'],
};

/** For 1, 2, 3 and 4 players. */
const BASIC_NEMESIS_CARDS = [[1, 3, 5, 8], [3, 5, 6, 7], [7]];
/** The players' cards of the turn-order deck, with 0 for the wild one. Two of the nemesis join them. */
const TURNS = [
  [1, 1, 1],
  [1, 1, 2, 2],
  [1, 2, 3, 0],
  [1, 2, 3, 4],
];

function playbookIn(locale: string, cards: FactRow[]): Playbook {
  const say = (word: keyof typeof WORDS): string => WORDS[word][LANGUAGES.indexOf(locale)] ?? '';
  const layout = (id: string, title: string, slots: string[]): Switch => {
    const rules = MARKET_KINDS.flatMap((kind, index) => slotRules(kind, slots[index] ?? ''));
    return { id, title, group: say('market'), rules };
  };
  const mages = Map.groupBy(
    cards.filter((row) => row('kind') === 'mage'),
    (row) => row('title_en'),
  );
  return {
    noun: 'market',
    bggId: 191189,
    players: { min: 1, max: 4 },
    cooperative: true,
    switches: [
      { ...layout('standard', say('standard'), ['any any any', 'any any', 'any any any any']), on: true },
      ...LAYOUTS.map((slots, index) => layout(`layout-${index + 1}`, `${say('layout')} ${index + 1}`, slots)),
    ],
    presets: [],
    // New steps go at the end, which keeps older set-up codes good.
    steps: [
      { kind: 'pick', id: 'nemesis', title: say('nemesis'), from: 'kind=nemesis', logs: 'scenario' },
      { kind: 'pick', id: 'mage', title: say('mage'), from: 'kind=mage', count: [1, 2, 3, 4], logs: 'role' },
      ...BASIC_NEMESIS_CARDS.map((count, index) => ({
        kind: 'item' as const,
        id: `tier-${index + 1}`,
        title: `${say('tier')} ${index + 1}`,
        count,
      })),
      { kind: 'item', id: 'life', title: say('life'), count: [10] },
      { kind: 'item', id: 'gravehold', title: say('gravehold'), count: [30] },
    ],
    conditions: [...mages]
      .filter(([, versions]) => versions.length > 1)
      .map(([name, versions]) => ({
        title: `${name} ${say('once')}`,
        rule: `card=${versions.map((row) => row('id')).join()}:..1`,
      })),
    turnDecks: TURNS.map((seats, index) => ({
      players: String(index + 1),
      cards: [
        ...seats.map((seat) => (seat === 0 ? say('wild') : `${say('player')} ${seat}`)),
        say('nemesis'),
        say('nemesis'),
      ],
    })),
  };
}

/** Aeon's End as GameRandomizer XML. The market is the selection; mages and nemeses are extras. */
export function aeonsEndFiles(expansionsTable: string, cardsTable: string): GameFile[] {
  const waveOf = (box: FactRow): number => Number(/^W(\d+)/.exec(box('wave'))?.[1] ?? 99);
  const rank = (box: FactRow): number =>
    10 * waveOf(box) + ['standalone', 'mini', 'promo'].indexOf(box('type'));
  const boxes = readFactTable(expansionsTable).sort((a, b) => rank(a) - rank(b));
  const cards = readFactTable(cardsTable);

  return LANGUAGES.flatMap((locale): GameFile[] => [
    {
      kind: 'game',
      id: GAME_ID,
      title: 'Aeon’s End',
      locale,
      revision: REVISION,
      selectionSize: 9,
      playbook: playbookIn(locale, cards),
    },
    ...boxes.map((box, index): GameFile => ({
      kind: 'expansion',
      id: box('id'),
      gameId: GAME_ID,
      title: box('title_en').replace('Aeons', 'Aeon’s'),
      locale,
      revision: REVISION,
      preference: 1000 + 10 * index,
      ...(box('type') === 'promo'
        ? { singly: true }
        : waveOf(box) >= FIRST_SPOILER_WAVE && { spoiler: true }),
      cards: cards.filter((row) => row('expansion') === box('id')).map((row) => toCard(row, locale)),
    })),
  ]);
}

function toCard(row: FactRow, language: string): ExpansionCard {
  const kind = row('kind');
  const difficulty = row('difficulty') ? [`Difficulty ${row('difficulty')}`] : [];
  return {
    id: row('id'),
    title: row(`title_${language}`) || row('title_en'),
    price: row('cost'),
    types: [kind.charAt(0).toUpperCase() + kind.slice(1), ...difficulty],
    ...(MARKET_KINDS.includes(kind) ? { tags: [kind] } : { kind }),
  };
}
