import type { DeckSummary } from '#shared/calls/deck-list.ts';
import { fold, foldWords } from '#shared/core/fold.ts';
import { compareText } from '#shared/core/words.ts';
import { fullName } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { fieldTitle } from '#shared/cards/field-title.ts';
import { isLotr } from '#shared/cards/lotr/game.ts';
import type { DeckFacts } from '#shared/decks/deck-facts.ts';
import { layoutOf, zoneOf } from '#shared/decks/layout.ts';

/** The optional fields are absent until the deck's cards have arrived. */
export interface DeckRowData extends DeckSummary {
  facts?: DeckFacts;
  edited?: boolean;
  missing?: number;
}

/** What each column sorts by. */
const COLUMNS = {
  name: ({ name }) => name,
  lead: ({ facts }) => (facts?.lead ? fullName(facts.lead) : ''),
  size: ({ facts }) => facts?.size ?? 0,
  factions: factionsOf,
  legalIn: ({ facts }) => facts?.legalIn.join(' ') ?? '',
  problems: ({ facts }) => facts?.problems.length ?? 0,
  missing: ({ missing }) => missing ?? 0,
} satisfies Record<string, (row: DeckRowData) => string | number>;

export function factionsOf({ facts }: DeckRowData): string {
  return facts?.factions.map(({ label }) => label).join(', ') ?? '';
}

/** A game without a Ring-bearer or the like has its decks' sizes in that column. */
export function headingsOf(game: CardGame): [DeckColumn, string][] {
  const { leadZone } = layoutOf(game);
  const faction = game.field('faction');
  return [
    ['name', 'Deck'],
    leadZone === undefined ? ['size', 'Cards'] : ['lead', zoneOf(game, leadZone).label],
    ['factions', isLotr(game) ? 'Cultures' : faction ? fieldTitle(faction) : 'Types'],
    ['legalIn', 'Legal in'],
    ['problems', 'Problems'],
    ['missing', 'Missing'],
  ];
}

export type DeckColumn = keyof typeof COLUMNS;

/** Null is the order in which they were last changed. */
export type DeckOrder = { column: DeckColumn; descending: boolean } | null;

export function sortRows(rows: readonly DeckRowData[], order: DeckOrder): DeckRowData[] {
  if (!order) return rows.toSorted((a, b) => b.updatedAt - a.updatedAt);
  const keyed = rows.map((row) => ({ row, key: COLUMNS[order.column](row) }));
  const compare = (a: string | number, b: string | number): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : compareText(String(a), String(b));
  return keyed
    .sort(
      (a, b) => (order.descending ? -1 : 1) * compare(a.key, b.key) || compareText(a.row.name, b.row.name),
    )
    .map(({ row }) => row);
}

/** A deck matches if its labels have all the words, or if one of its cards has. */
export function searchRows(rows: readonly DeckRowData[], query: string): readonly DeckRowData[] {
  const words = foldWords(query);
  if (words.length === 0) return rows;
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  return rows.filter(
    (row) =>
      row.facts?.cardNames.some(hasAll) === true ||
      hasAll(fold([row.name, ...row.tags, factionsOf(row)].join(' '))),
  );
}
