// The process around one rules worker. A worker that fills its heap can take its whole process down, so
// that must not be the app's. This thread stays free to hear "stop", and to end when the app does.
import { Worker } from 'node:worker_threads';
import type { Source } from '#shared/core/problem.ts';
import { programFile } from './program-file.ts';
import type { Request, WorkerData } from './rules-worker.ts';

export interface Opening {
  rulesheet: Source;
  heapMebibytes: number;
}

process.once('message', ({ rulesheet, heapMebibytes }: Opening) => {
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(programFile('rules-worker'), {
    workerData: { rulesheet, stop } satisfies WorkerData,
    resourceLimits: { maxOldGenerationSizeMb: heapMebibytes },
  });
  worker.on('message', (answer) => process.send?.(answer));
  process.on('message', (order: Request | 'stop') => {
    Atomics.store(stop, 0, order === 'stop' ? 1 : 0);
    if (order !== 'stop') worker.postMessage(order);
  });
});
process.on('disconnect', () => process.exit());
