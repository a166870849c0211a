// A worker thread that keeps the library open, and runs the jobs that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { type ContextOptions, openContext } from '../core/context.ts';
import { findJob, UNWATCHED } from '../core/job.ts';
import { problemsOf } from '../core/refusal.ts';
import { FEATURES } from '../features.ts';
import type { JobEnding } from './worker.ts';

export interface Question {
  id: number;
  name: string;
  input: unknown;
}

const opened = openContext(FEATURES, workerData as ContextOptions);

async function answer({ name, input }: Question): Promise<JobEnding> {
  try {
    const context = await opened;
    return { type: 'done', output: await (await findJob(context, name)).run(context, input, UNWATCHED) };
  } catch (failure) {
    return { type: 'failed', problems: problemsOf(failure) };
  }
}

parentPort?.on('message', (question: Question) => {
  void answer(question).then((ending) => parentPort?.postMessage([question.id, ending]));
});
