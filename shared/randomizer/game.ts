import { rankLocales } from '../core/locale.ts';
import { compareText } from '../core/words.ts';
import type { BoxTraits, Expansion, GameFile } from './game-file.ts';
import { PLAIN_PLAYBOOK, type Playbook } from './playbook.ts';

/** A game in one language, ready to draw from. */
export interface GamePack {
  id: string;
  title: string;
  selectionSize: number;
  /** The locale that was chosen, of those in `locales`. */
  locale: string;
  locales: string[];
  /** In the order of their preference. */
  expansions: GameExpansion[];
  /** Each card once, however many expansions have it. */
  cards: GameCard[];
  /** Cards that only set-up deals, such as landscapes. */
  extras: GameCard[];
  playbook: Playbook;
}

export interface GameExpansion extends BoxTraits {
  id: string;
  title: string;
  cardCount: number;
}

export interface GameCard {
  id: string;
  title: string;
  price: string;
  types: string[];
  tags: string[];
  needs: string[];
  aliases?: string[];
  /** `main`, unless it is an extra. */
  kind: string;
  expansions: string[];
}

const indexes = new WeakMap<GamePack, Map<string, GameCard>>();

/** Among the main cards and the extras. */
export function findCard(game: GamePack, id: string): GameCard | undefined {
  let index = indexes.get(game);
  if (!index)
    indexes.set(game, (index = new Map([...game.cards, ...game.extras].map((card) => [card.id, card]))));
  return index.get(id);
}

/** Takes each file from the best language that has it. Null if the game's own file is not among them. */
export function assembleGame(files: readonly GameFile[], wantedLocale: string): GamePack | null {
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
    for (const { id, title, price, types, tags = [], needs = [], aliases, kind = 'main' } of file.cards) {
      if (!cards.has(id))
        cards.set(id, { id, title, price, types, tags, needs, aliases, kind, expansions: [] });
    }
  }
  const expansions = [...chosen.values()].sort(byPreference);
  for (const expansion of expansions) {
    for (const { id } of expansion.cards) cards.get(id)?.expansions.push(expansion.id);
  }

  // Ordered by id, so that one seed gives the same cards in every language.
  const all = [...cards.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    id: info.id,
    title: info.title,
    selectionSize: info.selectionSize,
    locale: locales[0] ?? info.locale,
    locales: locales.toSorted(),
    expansions: expansions.map(({ id, title, cards, family, singly, spoiler }) => ({
      id,
      title,
      cardCount: cards.filter(({ kind }) => !kind).length,
      family,
      singly,
      spoiler,
    })),
    cards: all.filter(({ kind }) => kind === 'main'),
    extras: all.filter(({ kind }) => kind !== 'main'),
    playbook: info.playbook ?? PLAIN_PLAYBOOK,
  };
}

function byPreference(a: Expansion, b: Expansion): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.preference ?? last) - (b.preference ?? last) || compareText(a.title, b.title);
}
