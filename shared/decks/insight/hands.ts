import { sum } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import type { Card } from '../../cards/card.ts';
import type { Copies } from '../deck.ts';

/** The top of the shuffled deck. With the same seed, a longer deal begins with the shorter one. */
export function deal(pile: readonly Copies[], count: number, random: Random): Card[] {
  const left = pile.map((copies) => ({ ...copies }));
  const dealt: Card[] = [];
  for (let total = sum(left.map(({ quantity }) => quantity)); total > 0 && dealt.length < count; total--) {
    let place = random.below(total);
    for (const copies of left) {
      place -= copies.quantity;
      if (place >= 0) continue;
      copies.quantity--;
      dealt.push(copies.card);
      break;
    }
  }
  return dealt;
}
