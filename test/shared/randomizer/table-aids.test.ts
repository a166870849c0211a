import { expect, test } from 'vitest';
import { seededRandom } from '#shared/core/random.ts';
import { countInWords } from '#shared/randomizer/count-words.ts';
import { isFor } from '#shared/randomizer/playbook.ts';
import { nextTurn, NO_TURNS, shuffleBack } from '#shared/randomizer/turn-order.ts';
import { bundledGame } from './games.ts';

test.each([
  ['924', '924'],
  ['999999', '999,999'],
  ['5311735', 'About 5.3 million'],
  ['999600000', 'About 1 billion'],
  ['236042383929245800000', 'About 240 quintillion'],
  ['7'.repeat(400), 'A 400-digit number of'],
])('a count is said in words (%#)', (digits, words) => {
  expect(countInWords(digits)).toBe(words);
});

test('each round turns the whole turn-order deck, and a card that is shuffled back comes again', () => {
  const { cards } = bundledGame('aeons-end').playbook.turnDecks.find((deck) => isFor(3, deck));
  const random = seededRandom(1);
  const turn = (turns, times) => (times === 0 ? turns : turn(nextTurn(turns, cards, random), times - 1));
  const round = turn(NO_TURNS, 6);
  expect(round.turned.toSorted().join()).toBe('Any player,Nemesis,Nemesis,Player 1,Player 2,Player 3');
  expect(turn(round, 6)).toMatchObject({ round: 2, deck: [] });
  expect(turn(round, 6).turned).not.toEqual(round.turned);
  const again = turn(shuffleBack(round, 0, random), 1);
  expect([again.round, again.turned.at(-1)]).toEqual([1, round.turned[0]]);
});
