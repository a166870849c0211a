import type { Context } from './context.ts';

export interface Progress {
  report(done: number, total: number): void;
  /** A job asks between its transactions, and returns what it has done so far. */
  isCancelled(): boolean;
}

/** Work that is too slow for main. Its input and output cross threads, so they must be plain data. */
export interface Job<Input = unknown, Output = unknown> {
  name: string;
  /** Whether it is safe to run again after its worker has crashed, even if it had written by then. */
  isRepeatable?: boolean;
  run(context: Context, input: Input, progress: Progress): Promise<Output>;
}

export const UNWATCHED: Progress = { report: () => undefined, isCancelled: () => false };

export async function findJob(context: Context, name: string): Promise<Job> {
  const job = (await context.parts('jobs')).find((candidate) => candidate.name === name);
  if (!job) throw new Error(`no feature registers the job “${name}”`);
  return job;
}
