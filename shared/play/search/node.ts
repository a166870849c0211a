import type { Random } from '../../core/random.ts';
import { BEST_SCORE } from './result.ts';

/** UCB1's weight on the less tried moves, in points of score. */
const EXPLORATION = 50;
/** Where roles move at once, one move in so many is random. Otherwise their choices fall into step. */
const WANDER = 10;

/** One role's moves in a state. Each role keeps its own figures, which is what lets roles move at once. */
export class Choice {
  /** A playout counts here when it sets out, and scores 0 until it is back. That spreads a batch over the tree. */
  readonly visits: number[];
  readonly totals: number[];
  /** Kept only where this role alone has a choice. */
  proven: (number | undefined)[] | null = null;

  constructor(moves: number) {
    this.visits = new Array<number>(moves).fill(0);
    this.totals = new Array<number>(moves).fill(0);
  }

  /** UCB1 among the moves that are not solved, from a random first move so that ties fall evenly. */
  pick(nodeVisits: number, random: Random): number {
    const { visits, totals, proven } = this;
    const count = visits.length;
    if (count === 1) return 0;
    const weight = EXPLORATION * Math.sqrt(Math.log(nodeVisits + 1));
    let move = random.below(count);
    let [best, highest] = [move, -1];
    for (let left = count; left > 0; left--, move = move + 1 === count ? 0 : move + 1) {
      const tried = visits[move] ?? 0;
      if (tried === 0) return move;
      if (proven?.[move] !== undefined) continue;
      const value = (totals[move] ?? 0) / tried + weight / Math.sqrt(tried);
      if (value <= highest) continue;
      best = move;
      highest = value;
    }
    return best;
  }
}

/** A state in the tree. It does not hold the state's facts: each playout gets there by playing the moves again. */
export class Node {
  /** One for each role, or none if the game is over. */
  readonly choices: Choice[];
  /** The one role with a choice (the first role, if none has one), or -1 if several have. */
  readonly mover: number;
  /** By the number of the joint move, which is the mover's own move if there is a mover. */
  children: Map<number, Node> | null = null;
  visits = 0;
  /** Every role's score under best play, once it is known. */
  outcome: number[] | null = null;
  /** The outcome of the mover's best solved move. */
  #sure: number[] | null = null;

  constructor(moveCounts: number[]) {
    this.choices = moveCounts.map((count) => new Choice(count));
    const first = moveCounts.findIndex((count) => count > 1);
    this.mover = first === moveCounts.findLastIndex((count) => count > 1) ? Math.max(0, first) : -1;
  }

  pick(choice: Choice, random: Random): number {
    const wanders = this.mover < 0 && random.below(WANDER) === 0;
    return wanders ? random.below(choice.visits.length) : choice.pick(this.visits, random);
  }

  /** Takes in that a move has a known outcome. That settles this node if the move wins or was the last one open. */
  learn(joint: number, outcome: number[]): void {
    const choice = this.choices[this.mover];
    if (!choice || this.outcome) return;
    const proven = (choice.proven ??= choice.visits.map(() => undefined));
    if (proven[joint] !== undefined) return;
    const score = (proven[joint] = outcome[this.mover] ?? 0);
    if (score > (this.#sure?.[this.mover] ?? -1)) this.#sure = outcome;
    if (score === BEST_SCORE || !proven.includes(undefined)) this.outcome = this.#sure;
  }

  /** What a playout tells the nodes above. Solved moves are not played again, but the mover would take a better one. */
  worth(joint: number, scores: number[]): number[] {
    const choice = this.choices[this.mover];
    if (!choice || !this.#sure) return scores;
    const mean = (choice.totals[joint] ?? 0) / (choice.visits[joint] ?? 1);
    const sure = this.#sure[this.mover] ?? 0;
    return this.outcome || sure > mean ? this.#sure : scores;
  }
}
