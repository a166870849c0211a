import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { error } from '#shared/core/problem.ts';
import type { ContextOptions } from '../core/context.ts';
import { APP_DIR } from '../core/folders.ts';
import type { Job } from '../core/job.ts';
import { Refusal } from '../core/refusal.ts';
import type { Question } from './reader.ts';
import type { JobEnding } from './worker.ts';

/** After this long without a question, its memory is worth more than what it has parsed. */
const IDLE_MS = 120_000;
const BROKE_OFF = error('worker-crashed', 'Reading the library broke off, perhaps for lack of memory.');

interface Thread {
  worker: Worker;
  waiting: Map<number, (ending: JobEnding) => void>;
  idle: NodeJS.Timeout;
}

/** One worker for jobs that only read and are asked for with every key, so that it keeps what it has parsed. */
export class BackgroundReader {
  readonly #options: ContextOptions;
  #thread: Thread | undefined;
  #lastId = 0;

  constructor(options: ContextOptions) {
    this.#options = options;
  }

  async ask<Input, Output>({ name }: Job<Input, Output>, input: Input): Promise<Output> {
    const { worker, waiting, idle } = (this.#thread ??= this.#start());
    const question: Question = { id: ++this.#lastId, name, input };
    idle.refresh();
    const ending = await new Promise<JobEnding>((resolve) => {
      waiting.set(question.id, resolve);
      worker.postMessage(question);
    });
    waiting.delete(question.id);
    if (ending.type === 'failed') throw new Refusal(ending.problems);
    return ending.output as Output;
  }

  /** Resolves once it has let go of the library's file. */
  async stop(): Promise<void> {
    const worker = this.#thread?.worker;
    this.#thread = undefined;
    await worker?.terminate();
  }

  #start(): Thread {
    const worker = new Worker(path.join(APP_DIR, 'out/main/reader.cjs'), { workerData: this.#options });
    const thread: Thread = { worker, waiting: new Map(), idle: setTimeout(() => void this.stop(), IDLE_MS) };
    worker
      .on('message', ([id, ending]: [number, JobEnding]) => thread.waiting.get(id)?.(ending))
      .on('error', console.error)
      .on('exit', () => {
        clearTimeout(thread.idle);
        if (this.#thread === thread) this.#thread = undefined;
        for (const settle of thread.waiting.values()) settle({ type: 'failed', problems: [BROKE_OFF] });
      });
    return thread;
  }
}
