import type { CatalogueSource } from '../core/feature.ts';
import { loadGames } from './games.ts';
import { requireGame } from './table.ts';

/** Each game is a catalogue with the game's id, so that its cards can be collected too. */
export const gameCatalogues: CatalogueSource = {
  list: (context) => loadGames(context).map(({ id, title }) => ({ id, title })),
  load: (context, id) => {
    const { title, expansions, cards } = requireGame(context, id);
    const sets = expansions.map((expansion) => ({ id: expansion.id, name: expansion.title }));
    return {
      id,
      title,
      sets,
      cards: cards.map((card) => ({
        id: card.id,
        code: '',
        name: card.title,
        sets: card.expansions,
        number: '',
        detail: card.types.join(', '),
        tone: '',
      })),
      boxes: sets.map((set) => ({
        ...set,
        set: set.id,
        cards: cards
          .filter((card) => card.expansions.includes(set.id))
          .map((card) => ({ cardId: card.id, count: 1 })),
      })),
    };
  },
};
