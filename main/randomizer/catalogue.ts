import type { CatalogueSource } from '../core/feature.ts';
import { loadGames } from './games.ts';
import { requireGame } from './table.ts';

/** Each game is a catalogue with the game's id, so that its cards can be collected too. */
export const gameCatalogues: CatalogueSource = {
  list: (context) => loadGames(context).map(({ id, title }) => ({ id, title })),
  load: (context, id) => {
    const { title, expansions, cards } = requireGame(context, id);
    return {
      id,
      title,
      sets: expansions.map((expansion) => ({ id: expansion.id, name: expansion.title })),
      cards: cards.map((card) => ({
        id: card.id,
        name: card.title,
        set: card.expansions.at(-1) ?? '',
        detail: card.types.join(', '),
        tone: '',
      })),
    };
  },
};
