// A deck that says whose turn it is. When it runs out, it is shuffled again.
import { type Random, sample } from '../core/random.ts';

export interface Turns {
  round: number;
  /** The top card first. */
  deck: string[];
  /** The present turn last. */
  turned: string[];
}

export const NO_TURNS: Turns = { round: 0, deck: [], turned: [] };

export function nextTurn(turns: Turns, cards: readonly string[], random: Random): Turns {
  const { round, deck, turned } =
    turns.deck.length > 0
      ? turns
      : { round: turns.round + 1, deck: sample(random, cards, cards.length), turned: [] };
  return { round, deck: deck.slice(1), turned: [...turned, ...deck.slice(0, 1)] };
}

/** As some cards tell the players to. */
export function shuffleBack({ round, deck, turned }: Turns, place: number, random: Random): Turns {
  const cards = [...deck, ...turned.slice(place, place + 1)];
  return { round, deck: sample(random, cards, cards.length), turned: turned.toSpliced(place, 1) };
}
