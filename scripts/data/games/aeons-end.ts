import { type FactRow, readFactTable } from '#shared/core/facts.ts';
import type { ExpansionCard, GameFile } from '#shared/randomizer/game-file.ts';
import type { Playbook, Switch } from '#shared/randomizer/playbook.ts';

/** Raise it whenever the output changes. */
const REVISION = 1;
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

function layout(id: string, title: string, slots: string[]): Switch {
  const rules = MARKET_KINDS.flatMap((kind, index) => slotRules(kind, slots[index] ?? ''));
  return { id, title, group: 'Market layout', rules };
}

const PLAYBOOK: Playbook = {
  noun: 'market',
  players: { min: 1, max: 4 },
  switches: [
    {
      ...layout('standard', '3 gems, 2 relics, 4 spells', ['any any any', 'any any', 'any any any any']),
      on: true,
    },
    ...LAYOUTS.map((slots, index) => layout(`layout-${index + 1}`, `Layout ${index + 1}`, slots)),
  ],
  presets: [],
  steps: [
    { kind: 'pick', id: 'nemesis', title: 'Nemesis', from: 'kind=nemesis' },
    { kind: 'pick', id: 'mage', title: 'Mage', from: 'kind=mage', count: [1, 2, 3, 4] },
  ],
};

/** Aeon's End as GameRandomizer XML. The market is the selection; mages and nemeses are extras. */
export function aeonsEndFiles(expansionsTable: string, cardsTable: string): GameFile[] {
  const waveOf = (box: FactRow): number => Number(/^W(\d+)/.exec(box('wave'))?.[1] ?? 99);
  const rank = (box: FactRow): number =>
    10 * waveOf(box) + ['standalone', 'mini', 'promo'].indexOf(box('type'));
  const boxes = readFactTable(expansionsTable).sort((a, b) => rank(a) - rank(b));
  const cards = readFactTable(cardsTable);

  return ['en', 'de', 'fr'].flatMap((locale): GameFile[] => [
    {
      kind: 'game',
      id: GAME_ID,
      title: 'Aeon’s End',
      locale,
      revision: REVISION,
      selectionSize: 9,
      playbook: PLAYBOOK,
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
