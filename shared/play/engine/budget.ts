import { grouped } from '../../core/words.ts';
import { RulesError } from '../gdl/rules-error.ts';

/** Counts work instead of time, so that the same rules pass or fail on every machine. */
export class Budget {
  readonly #steps: number;
  #left: number;

  constructor(steps: number) {
    this.#steps = steps;
    this.#left = steps;
  }

  renew(): void {
    this.#left = this.#steps;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left >= 0) return;
    const message = `The rules run away: they gave no answer within ${grouped(this.#steps)} steps of work.`;
    throw new RulesError('rules-run-away', message);
  }
}

/** The steps that one pass over so many symbols counts as. */
export function weigh(symbols: number): number {
  return 1 + (symbols >> 4);
}
