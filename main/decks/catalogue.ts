import { describeCard, fullName, toneOf } from '#shared/decks/card.ts';
import type { CatalogueSource } from '../core/feature.ts';
import { lotrCards } from './cards.ts';

const LOTR = { id: 'lotr', title: 'The Lord of the Rings TCG' };

export const lotrCatalogue: CatalogueSource = {
  list: () => [LOTR],
  load: ({ store }) => ({
    ...LOTR,
    sets: [...lotrCards(store).sets],
    cards: lotrCards(store).printings.map((card) => ({
      id: card.id,
      name: fullName(card),
      set: card.set,
      detail: describeCard(card),
      tone: toneOf(card),
    })),
  }),
};
