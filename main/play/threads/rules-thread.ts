import { type ChildProcess, fork } from 'node:child_process';
import { error, type Source } from '#shared/core/problem.ts';
import { counted } from '#shared/core/words.ts';
import { Refusal } from '../../core/refusal.ts';
import { programFile } from './program-file.ts';
import type { Opening } from './rules-host.ts';
import type { Answer, Request, Tasks } from './rules-worker.ts';

export interface Budget {
  /** For one task. It is well above the longest time that the computer may be given. */
  seconds: number;
  heapMebibytes: number;
}

/** The last line of defence: the engines stop at a budget of their own long before. */
const BUDGET: Budget = { seconds: 90, heapMebibytes: 1024 };

/** Runs tasks on one game, in turn, outside the app's process. One that crashes or overruns is refused, and the next starts afresh. */
export class RulesThread {
  readonly #rulesheet: Source;
  readonly #budget: Budget;
  #host: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(rulesheet: Source, budget = BUDGET) {
    this.#rulesheet = rulesheet;
    this.#budget = budget;
  }

  /** `stop` ends a search early, with what it has found. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>,
    stop?: AbortSignal,
  ): Promise<ReturnType<Tasks[Task]>> {
    const done = this.#queue.then(() => this.#ask([task, input], stop));
    this.#queue = done.catch(() => undefined);
    return done as Promise<ReturnType<Tasks[Task]>>;
  }

  /** Ends the process once its tasks are done. */
  end(): void {
    this.#queue = this.#queue.then(() => this.#end());
  }

  async #ask(request: Request, stop: AbortSignal | undefined): Promise<unknown> {
    const host = (this.#host ??= this.#start());
    const { seconds, heapMebibytes } = this.#budget;
    const { promise, resolve } = Promise.withResolvers<Answer>();
    const fail = (code: string, cause: string): void => {
      this.#end();
      resolve({ problems: [error(code, `The game’s rules were stopped: ${cause}.`, this.#rulesheet.file)] });
    };
    const onError = ({ message }: Error): void => fail('rules-crashed', `their process failed (${message})`);
    const onExit = (): void =>
      fail('rules-crashed', `their process crashed, perhaps at its limit of ${heapMebibytes} MiB`);
    const onStop = (): void => void host.send('stop');
    const timer = setTimeout(
      () => fail('rules-run-away', `they gave no answer in ${counted(seconds, 'second')}`),
      seconds * 1000,
    );

    host.once('message', resolve).once('error', onError).once('exit', onExit).send(request);
    if (stop?.aborted) onStop();
    stop?.addEventListener('abort', onStop);
    const answer = await promise;
    clearTimeout(timer);
    stop?.removeEventListener('abort', onStop);
    host.off('message', resolve).off('error', onError).off('exit', onExit);
    if ('problems' in answer) throw new Refusal(answer.problems);
    return answer.value;
  }

  #start(): ChildProcess {
    const host = fork(programFile('rules-host'), {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const forget = (): void => {
      if (this.#host === host) this.#host = undefined;
    };
    host.on('error', forget).on('exit', forget);
    host.send({ rulesheet: this.#rulesheet, heapMebibytes: this.#budget.heapMebibytes } satisfies Opening);
    // Only a running task, through its timer, keeps our own process alive.
    host.unref();
    host.channel?.unref();
    return host;
  }

  #end(): void {
    this.#host?.kill('SIGKILL');
    this.#host = undefined;
  }
}
