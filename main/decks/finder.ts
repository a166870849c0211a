import { loadLotr } from '../cards/games.ts';
import type { Finder } from '../core/feature.ts';
import { starterDecks } from './starters.ts';

export const finder: Finder = ({ store }) => {
  const game = loadLotr(store);
  return starterDecks(game).map(({ id, name, set, edition }) => ({
    title: `${name} starter`,
    detail: `${game.setName(set)}${edition === 'box' ? '' : `, as ${edition} lists it`}`,
    label: 'New deck',
    tool: 'decks',
    action: { call: 'deck-list:copy-starter', input: { starterId: id } },
  }));
};
