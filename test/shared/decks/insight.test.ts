import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '#shared/core/random.ts';
import { EMPTY_DECK } from '#shared/decks/deck.ts';
import { choicesIn } from '#shared/decks/insight/choices.ts';
import { diffDecks } from '#shared/decks/insight/diff.ts';
import { drawDeck } from '#shared/decks/insight/draw-deck.ts';
import { deal } from '#shared/decks/insight/hands.ts';
import { chanceOf, formatOdds, oddsByDraw } from '#shared/decks/insight/odds.ts';
import { curveOf, sharesBy } from '#shared/decks/insight/stats.ts';
import { LOTR_LAYOUT } from '#shared/decks/lotr/layout.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const { homeZone } = LOTR_LAYOUT;
const pileOf = (counts) =>
  Object.entries(counts).map(([id, quantity]) => ({ card: cards.get(id), quantity }));
const deckOf = (counts) => ({
  ...EMPTY_DECK,
  entries: pileOf(counts).map(({ card, quantity }) => ({ id: card.id, quantity, zone: homeZone(card) })),
});

test('the odds are what counting every hand gives, also where needs overlap', () => {
  const ids = ['1R89', '1C92', '1U231', '1C299'];
  const counts = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 4, maxLength: 4 });
  const needs = fc.array(fc.record({ ids: fc.subarray(ids), atLeast: fc.integer({ min: 0, max: 4 }) }), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(counts, needs, (quantities, wanted) => {
      const copies = ids.flatMap((id, at) => Array(quantities[at]).fill(id));
      const counted = Array.from({ length: copies.length + 1 }, () => ({ hands: 0n, outOf: 0n }));
      for (let subset = 0; subset < 2 ** copies.length; subset++) {
        const hand = copies.filter((_, at) => subset & (1 << at));
        counted[hand.length].outOf++;
        if (wanted.every((need) => hand.filter((id) => need.ids.includes(id)).length >= need.atLeast))
          counted[hand.length].hands++;
      }
      const pile = pileOf(Object.fromEntries(ids.map((id, at) => [id, quantities[at]])));
      expect(oddsByDraw(pile, wanted, 99)).toEqual(counted);
    }),
  );
});

test('one of four copies is in 44.5% of opening hands, and the starting fellowship is left out', () => {
  const deck = deckOf({ '1R89': 4, '1C92': 26, '1U231': 30, '7U335': 1, '1R1': 1 });
  const opening = (fellowship) =>
    oddsByDraw(drawDeck(deck, fellowship, cards), [{ ids: ['1R89'], atLeast: 1 }], 8)[8];
  expect(formatOdds(opening([]))).toBe('44.5%');
  expect(chanceOf(opening([]))).toBeCloseTo(1 - (52 * 51 * 50 * 49) / (60 * 59 * 58 * 57), 12);
  expect(chanceOf(opening(['1R89', '1P365']))).toBeCloseTo(1 - (51 * 50 * 49) / (59 * 58 * 57), 12);
});

test('only certainty is shown as 0% or 100%', () => {
  const shown = [0n, 1n, 99_999n, 100_000n].map((hands) => formatOdds({ hands, outOf: 100_000n }));
  expect(shown).toEqual(['0%', '<0.1%', '>99.9%', '100%']);
});

test('a choice stands for all printings of a card, or for a kind', () => {
  const choices = choicesIn(pileOf({ '3U106': 1, '0P2': 2, '1U231': 4 }), cards);
  expect(choices.get('Bill the Pony')).toEqual({ label: 'Bill the Pony (3)', ids: ['3U106', '0P2'] });
  expect(choices.get('Any minion').ids).toEqual(['1U231']);
});

test('a deal uses each copy once, goes on where it stopped, and is fair', () => {
  const pile = pileOf({ '1R89': 1, '1C92': 3, '1U231': 6 });
  const dealt = (count, seed) => deal(pile, count, seededRandom(seed)).map(({ id }) => id);
  expect(dealt(99, 1).sort()).toEqual([...Array(3).fill('1C92'), '1R89', ...Array(6).fill('1U231')]);
  expect(dealt(9, 2).slice(0, 8)).toEqual(dealt(8, 2));
  const random = seededRandom(3);
  const withAragorn = Array.from({ length: 5000 }, () => deal(pile, 4, random)).filter((hand) =>
    hand.includes(cards.get('1R89')),
  );
  expect(withAragorn.length / 5000).toBeCloseTo(0.4, 1);
});

test('a side’s figures count copies', () => {
  const side = pileOf({ '1R89': 3, '1C299': 1, '1C92': -2 });
  const { mean, bars } = curveOf(side, 'cost', cards);
  expect([mean, bars.map(({ value }) => value)]).toEqual([3.25, [0, 1, 0, 0, 3, 0, 0, 0]]);
  const shares = ['faction', 'type'].flatMap((role) => sharesBy(side, role, cards));
  expect(shares.map(({ label, value }) => `${label} ${value}`)).toEqual([
    'Gondor 3',
    'Shire 1',
    'Companion 3',
    'Possession 1',
  ]);
  expect(curveOf([], 'cost', cards)).toBeNull();
});

test('a diff has each changed line once, zone by zone', () => {
  const before = deckOf({ '1U231': 4, '1R89': 2, '1C299': 1, '1R1': 1 });
  const after = {
    ...deckOf({ '1U231': 4, '1R89': 3, '1C2': 1 }),
    unplaced: [{ id: null, text: 'Tom', quantity: 2, section: '', reason: '' }],
  };
  expect(
    diffDecks(before, after, cards).map((line) => `${line.id ?? line.name} ${line.before}>${line.after}`),
  ).toEqual(['1C2 0>1', '1R1 1>0', '1R89 2>3', '1C299 1>0', 'Tom 0>2']);
  expect(diffDecks(before, before, cards)).toEqual([]);
});
