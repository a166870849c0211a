import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { error, type Source } from '#shared/core/problem.ts';
import { codeOf, Refusal } from '../../core/refusal.ts';
import type { Answer, Tasks } from './rules-worker.ts';

/** It lies beside this file, as source and when built. */
const WORKER_FILE = path.join(import.meta.dirname, `rules-worker${path.extname(import.meta.filename)}`);

export interface Budget {
  /** For one task. It is well above the longest time that the computer may be given. */
  seconds: number;
  heapMebibytes: number;
}

/** The last line of defence: the engines stop at a budget of their own long before. */
const BUDGET: Budget = { seconds: 90, heapMebibytes: 1024 };

/** Runs tasks on one game, in turn, in a worker. One that crashes or overruns is refused, and the next gets a new worker. */
export class RulesThread {
  readonly #rulesheet: Source;
  readonly #budget: Budget;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(rulesheet: Source, budget = BUDGET) {
    this.#rulesheet = rulesheet;
    this.#budget = budget;
  }

  run<Task extends keyof Tasks>(
    task: Task,
    ...input: Parameters<Tasks[Task]>
  ): Promise<ReturnType<Tasks[Task]>> {
    const done = this.#queue.then(() => this.#ask(task, input));
    this.#queue = done.catch(() => undefined);
    return done as Promise<ReturnType<Tasks[Task]>>;
  }

  /** Frees the worker once its tasks are done. */
  rest(): void {
    this.#queue = this.#queue.then(() => this.#end());
  }

  async #ask(task: keyof Tasks, input: unknown[]): Promise<unknown> {
    const worker = (this.#worker ??= this.#start());
    const { promise, resolve } = Promise.withResolvers<Answer>();
    const fail = (code: string, cause: string): void => {
      this.#end();
      resolve({ problems: [error(code, `The game’s rules were stopped: ${cause}.`, this.#rulesheet.file)] });
    };
    const onError = (failure: Error): void => {
      if (codeOf(failure) !== 'ERR_WORKER_OUT_OF_MEMORY')
        fail('rules-crashed', `their thread failed (${failure.message})`);
      else fail('rules-run-away', `they needed more than ${this.#budget.heapMebibytes} MiB of memory`);
    };
    const onExit = (): void => fail('rules-crashed', 'their thread ended before it had finished');
    const { seconds } = this.#budget;
    const timer = setTimeout(
      () => fail('rules-run-away', `they gave no answer in ${seconds} seconds`),
      seconds * 1000,
    );

    worker.once('message', resolve).once('error', onError).once('exit', onExit).postMessage([task, input]);
    // While a task runs, its timer keeps the process alive.
    worker.unref();
    const answer = await promise;
    clearTimeout(timer);
    worker.off('message', resolve).off('error', onError).off('exit', onExit);
    if ('problems' in answer) throw new Refusal(answer.problems);
    return answer.value;
  }

  #start(): Worker {
    const resourceLimits = { maxOldGenerationSizeMb: this.#budget.heapMebibytes };
    const worker = new Worker(WORKER_FILE, { workerData: this.#rulesheet, resourceLimits });
    const forget = (): void => {
      if (this.#worker === worker) this.#worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  #end(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
