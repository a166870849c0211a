import { expect, test } from 'vitest';
import { isSameBox } from '#shared/games/expansions.ts';

test.each([
  ['Alchemy', 'Dominion: Alchemy', true],
  ['Seaside (1st edition)', 'Dominion: Seaside', true],
  ['Seaside (2nd edition)', 'Dominion: Seaside (Second Edition)', true],
  ['Seaside (2nd edition)', 'Dominion: Seaside', false],
  ['Dominion (1st edition)', 'Dominion', false],
])('the box %s is the expansion %s: %s', (box, expansion, isSame) => {
  expect(isSameBox(box, expansion, 'Dominion')).toBe(isSame);
});
