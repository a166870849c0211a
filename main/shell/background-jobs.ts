import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { JobProgress } from '#shared/calls/events.ts';
import type { Context } from '../core/context.ts';
import { APP_DIR } from '../core/folders.ts';
import type { Job } from '../core/job.ts';
import { Refusal } from '../core/refusal.ts';
import type { Windows } from './windows.ts';
import type { JobMessage, JobOrder } from './worker.ts';

interface Running {
  progress: JobProgress;
  cancelFlag: Int32Array;
  ended: Promise<unknown>;
}

/** Runs each job in a worker thread of its own, and keeps the windows told of its progress. */
export class BackgroundJobs {
  readonly #context: Context;
  readonly #windows: Windows;
  readonly #running = new Map<number, Running>();
  #lastId = 0;

  constructor(context: Context, windows: Windows) {
    this.#context = context;
    this.#windows = windows;
  }

  async run<Input, Output>(job: Job<Input, Output>, input: Input, title: string): Promise<Output> {
    const { dataDir, locale, localeIsGiven, store } = this.#context;
    const progress: JobProgress = { id: ++this.#lastId, title, done: 0, total: 0 };
    // Shared memory, because a busy worker would not get round to reading a message.
    const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
    const order: JobOrder = {
      name: job.name,
      input,
      cancelFlag,
      options: { dataDir, locale, localeIsGiven },
    };

    const result = new Promise<Output>((resolve, reject) => {
      new Worker(path.join(APP_DIR, 'out/main/worker.cjs'), { workerData: order })
        .on('message', (message: JobMessage) => {
          if (message.type === 'done') resolve(message.output as Output);
          else if (message.type === 'failed') reject(new Refusal(message.problems));
          else {
            Object.assign(progress, { done: message.done, total: message.total });
            this.#announce();
          }
        })
        .on('error', reject)
        .on('exit', () => reject(new Error('a worker stopped before it had finished')));
    });
    this.#running.set(progress.id, { progress, cancelFlag, ended: result });
    this.#announce();
    try {
      return await result;
    } finally {
      this.#running.delete(progress.id);
      this.#announce();
      store.lookForOutsideChanges();
    }
  }

  cancel(id: number): void {
    const running = this.#running.get(id);
    if (running) Atomics.store(running.cancelFlag, 0, 1);
  }

  async cancelAll(): Promise<void> {
    for (const id of this.#running.keys()) this.cancel(id);
    await Promise.allSettled([...this.#running.values()].map(({ ended }) => ended));
  }

  #announce(): void {
    this.#windows.broadcast({
      type: 'jobs',
      running: [...this.#running.values()].map(({ progress }) => progress),
    });
  }
}
