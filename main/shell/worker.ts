// A worker thread's whole life: open the library, run one job, report, close.
import { parentPort, workerData } from 'node:worker_threads';
import type { Problem } from '#shared/core/problem.ts';
import { type ContextOptions, openContext } from '../core/context.ts';
import { findJob } from '../core/job.ts';
import { problemsOf } from '../core/refusal.ts';
import { FEATURES } from '../features.ts';

export interface JobOrder {
  name: string;
  input: unknown;
  cancelFlag: Int32Array;
  options: ContextOptions;
}

export type JobEnding = { type: 'done'; output: unknown } | { type: 'failed'; problems: Problem[] };
export type JobMessage = JobEnding | { type: 'progress'; done: number; total: number };

const REPORT_EVERY_MS = 50;

function post(message: JobMessage): void {
  parentPort?.postMessage(message);
}

async function runJob({ name, input, cancelFlag, options }: JobOrder): Promise<unknown> {
  const context = await openContext(FEATURES, options);
  let reportedAt = 0;
  try {
    const job = await findJob(context, name);
    return await job.run(context, input, {
      isCancelled: () => Atomics.load(cancelFlag, 0) === 1,
      report: (done, total) => {
        if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
        reportedAt = Date.now();
        post({ type: 'progress', done, total });
      },
    });
  } finally {
    await context.store.close();
  }
}

runJob(workerData as JobOrder).then(
  (output) => post({ type: 'done', output }),
  (failure: unknown) => post({ type: 'failed', problems: problemsOf(failure) }),
);
