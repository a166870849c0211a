import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { JobProgress } from '#shared/calls/events.ts';
import type { Context, ContextOptions } from '../core/context.ts';
import { APP_DIR } from '../core/folders.ts';
import type { Job } from '../core/job.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { BackgroundReader } from './background-reader.ts';
import type { Windows } from './windows.ts';
import type { JobEnding, JobMessage, JobOrder } from './worker.ts';

interface Running {
  progress: JobProgress;
  cancelFlag: Int32Array;
  ended: Promise<unknown>;
}

type Ending = JobEnding | { type: 'crashed' };

/** Runs each job in a worker thread of its own, and keeps the windows told of its progress. */
export class BackgroundJobs {
  readonly reader: BackgroundReader;
  readonly #store: Store;
  readonly #options: ContextOptions;
  readonly #windows: Windows;
  readonly #running = new Map<number, Running>();
  #lastId = 0;

  constructor({ store, dataDir, locale, localeIsGiven }: Context, windows: Windows) {
    this.#store = store;
    this.#options = { dataDir, locale, localeIsGiven };
    this.reader = new BackgroundReader(this.#options);
    this.#windows = windows;
  }

  /** A job without a title runs unseen. */
  async run<Input, Output>(job: Job<Input, Output>, input: Input, title = ''): Promise<Output> {
    const store = this.#store;
    const progress: JobProgress = { id: ++this.#lastId, title, done: 0, total: 0 };
    // Shared memory, because a busy worker would not get round to reading a message.
    const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
    const order: JobOrder = { name: job.name, input, cancelFlag, options: this.#options };

    const before = store.outsideVersion();
    const ended = this.#inWorker(order, progress).then((ending) =>
      ending.type === 'crashed' && (job.isRepeatable || store.outsideVersion() === before)
        ? this.#inWorker(order, progress)
        : ending,
    );
    this.#running.set(progress.id, { progress, cancelFlag, ended });
    this.#announce();
    try {
      const ending = await ended;
      if (ending.type === 'done') return ending.output as Output;
      if (ending.type === 'failed') throw new Refusal(ending.problems);
      const what = title || 'Work in the background';
      return refuse(
        'worker-crashed',
        `${what} broke off, perhaps for lack of memory. What it had finished is saved.`,
      );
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
    await Promise.allSettled([this.reader.stop(), ...[...this.#running.values()].map(({ ended }) => ended)]);
  }

  #inWorker(order: JobOrder, progress: JobProgress): Promise<Ending> {
    return new Promise((resolve) => {
      new Worker(path.join(APP_DIR, 'out/main/worker.cjs'), { workerData: order })
        .on('message', (message: JobMessage) => {
          if (message.type !== 'progress') resolve(message);
          else {
            Object.assign(progress, { done: message.done, total: message.total });
            this.#announce();
          }
        })
        .on('error', console.error)
        .on('exit', () => resolve({ type: 'crashed' }));
    });
  }

  #announce(): void {
    const running = [...this.#running.values()].map(({ progress }) => progress).filter(({ title }) => title);
    this.#windows.broadcast({ type: 'jobs', running });
  }
}
