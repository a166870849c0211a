import { expect, test } from 'vitest';
import { catalogueOfGame, prepareMoreCatalogue } from '#shared/cards/catalogue.ts';
import { plainGame } from '#shared/cards/plain-game.ts';

const ids = Array.from({ length: 6000 }, (_, row) => `c${row}`);
const cards = ids.map((id) => ({ id, name: `Fox ${id}`, set: 'A', number: id, fields: {} }));

test.each([0, 1, 3, 5])(
  'a catalogue has each card once and in order, after %i steps of preparing',
  (steps) => {
    const game = plainGame({ id: 'foxes', title: 'Foxes', sets: [] }, cards);
    const hasMore = Array.from({ length: steps }, () => prepareMoreCatalogue(game));
    expect(hasMore).toEqual([true, true, false, false, false].slice(0, steps));
    expect(catalogueOfGame(game).cards.map(({ id }) => id)).toEqual(ids);
  },
);
