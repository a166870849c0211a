import { rankLocales } from '../core/locale.ts';
import { compareText } from '../core/words.ts';
import type { Expansion, GameFile } from './game-file.ts';

/** A game in one language, ready to draw from. */
export interface Game {
  id: string;
  title: string;
  selectionSize: number;
  /** The locale that was chosen, of those in `locales`. */
  locale: string;
  locales: string[];
  /** In the order of their preference. */
  expansions: { id: string; title: string; cardCount: number }[];
  /** Each card once, however many expansions have it. */
  cards: GameCard[];
}

export interface GameCard {
  id: string;
  title: string;
  price: string;
  types: string[];
  expansions: string[];
}

/** Takes each file from the best language that has it. Null if the game's own file is not among them. */
export function assembleGame(files: readonly GameFile[], wantedLocale: string): Game | null {
  const locales = rankLocales(
    files.map(({ locale }) => locale),
    wantedLocale,
  );
  const bestFirst = files.toSorted((a, b) => locales.indexOf(a.locale) - locales.indexOf(b.locale));
  const info = bestFirst.find((file) => file.kind === 'game');
  if (!info) return null;

  const chosen = new Map<string, Expansion>();
  const cards = new Map<string, GameCard>();
  for (const file of bestFirst) {
    if (file.kind === 'game' || chosen.has(file.id)) continue;
    chosen.set(file.id, file);
    for (const { id, title, price, types } of file.cards) {
      if (!cards.has(id)) cards.set(id, { id, title, price, types, expansions: [] });
    }
  }
  const expansions = [...chosen.values()].sort(byPreference);
  for (const expansion of expansions) {
    for (const { id } of expansion.cards) cards.get(id)?.expansions.push(expansion.id);
  }

  return {
    id: info.id,
    title: info.title,
    selectionSize: info.selectionSize,
    locale: locales[0] ?? info.locale,
    locales: locales.toSorted(),
    expansions: expansions.map(({ id, title, cards }) => ({ id, title, cardCount: cards.length })),
    // Ordered by id, so that one seed gives the same cards in every language.
    cards: [...cards.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}

function byPreference(a: Expansion, b: Expansion): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.preference ?? last) - (b.preference ?? last) || compareText(a.title, b.title);
}
