import type { Problem } from '#shared/core/problem.ts';
import { CallFailure } from './bridge.ts';

/** Keeps a refusal for a dialog to show in itself, since the notices are out of reach behind it. */
export class Attempt {
  problems = $state.raw<Problem[]>([]);

  async run(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      this.problems = [];
    } catch (failure) {
      if (!(failure instanceof CallFailure)) throw failure;
      this.problems = failure.problems;
    }
  }
}
