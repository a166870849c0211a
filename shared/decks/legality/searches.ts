import type { CardGame } from '../../cards/card-game.ts';
import { searchOf } from '../../cards/search/card-search.ts';
import { kept } from '../../core/kept.ts';

interface Found {
  /** Of the original printings, so that any version of a card that is found counts. */
  originalIds: ReadonlySet<string>;
  /** Why the search cannot be trusted, if it cannot. */
  fault: string | undefined;
}

const found = new WeakMap<CardGame, Map<string, Found>>();

/** What a rule's search finds. It is asked for with every edit, and run once. */
export function foundBy(search: string, game: CardGame): Found {
  return kept(
    kept(found, game, () => new Map<string, Found>()),
    search,
    () => {
      const { cards, problems } = searchOf(game).find(search);
      const fault = problems.find(({ severity }) => severity === 'error')?.message;
      return { originalIds: new Set(cards.map(({ originalId }) => originalId)), fault };
    },
  );
}
