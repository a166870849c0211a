import { untrack } from 'svelte';
import type { Problem } from '#shared/core/problem.ts';
import { CallFailure } from './bridge.ts';

/** Keeps a refusal for a dialog to show beside what it is about. */
export class Attempt {
  problems = $state.raw<Problem[]>([]);
  #running = $state(0);

  get isRunning(): boolean {
    return this.#running > 0;
  }

  async run(work: () => Promise<unknown>): Promise<void> {
    this.#running = untrack(() => this.#running) + 1;
    try {
      await work();
      this.problems = [];
    } catch (failure) {
      if (!(failure instanceof CallFailure)) throw failure;
      this.problems = failure.problems;
    } finally {
      this.#running--;
    }
  }
}
