import { expect, test } from 'vitest';
import { EMPTY_DECK } from '#shared/decks/deck.ts';
import { applyEdit } from '#shared/decks/edit.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();

test('the catalogue is whole', () => {
  expect([cards.printings.length, new Set(cards.printings.map(({ originalId }) => originalId)).size]).toEqual(
    [3720, 3325],
  );
});

test.each([
  ['1r89', '1R89'],
  ['01 R 089', '1R89'],
  ['9R3', '9R+3'],
  ['12RF1', '12RF1'],
  ['15C60', '15C60D'],
  ['0W1', undefined],
  ['1R999', undefined],
])('the typed id %s is %s', (typed, id) => {
  expect(cards.find(typed)?.id).toBe(id);
});

test('a card is not added where it does not fit', () => {
  expect(applyEdit(EMPTY_DECK, { kind: 'add', zone: 'ring', id: '7U335', copies: 1 }, cards)).toBe(
    EMPTY_DECK,
  );
});

test('the one-click fix moves an unplaced card home with its copies', () => {
  const deck = {
    ...EMPTY_DECK,
    unplaced: [{ id: '1R89', text: '', quantity: 2, section: 'Shadow', reason: '' }],
  };
  expect(applyEdit(deck, { kind: 'place-unplaced', index: 0 }, cards)).toEqual({
    ...EMPTY_DECK,
    entries: [{ zone: 'free-peoples', id: '1R89', quantity: 2 }],
  });
});
