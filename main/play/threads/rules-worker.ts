// A thread that runs one game's rules, which are other people's and may take any time or memory.
import { parentPort, workerData } from 'node:worker_threads';
import type { Problem, Source } from '#shared/core/problem.ts';
import type { Engine, State } from '#shared/play/engine/game.ts';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { prepareEngine } from '#shared/play/engine/prepare.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { RulesError } from '#shared/play/gdl/rules-error.ts';
import type { Rules } from '#shared/play/gdl/rules.ts';
import { positionOf, survey } from '#shared/play/referee.ts';
import { search } from '#shared/play/search/search.ts';
import { orRefuse, problemsOf } from '../../core/refusal.ts';

/** A search that is hurried at once should still come back with more than a guess. */
const SHORTEST_SEARCH_MS = 100;

export interface WorkerData {
  rulesheet: Source;
  /** Shared memory, because a busy thread would not get round to reading a message. */
  stop: Int32Array;
}

const { rulesheet, stop } = workerData as WorkerData;
let rules: Rules | undefined;
let engine: Engine | undefined;

const theRules = (): Rules => (rules ??= orRefuse(readRules(rulesheet)).value);
const theEngine = (): Engine => (engine ??= plainEngine(theRules()));

const tasks = {
  start: () => positionOf(theEngine().game, theEngine().game.initial()),
  advance: (state: State, moves: string[]) =>
    positionOf(theEngine().game, theEngine().game.next(state, moves)),
  survey: () => survey(theEngine().game),
  /** Until this is done, the thread uses the plain engine. */
  prepare: () => (engine = prepareEngine(theRules())).kind,
  search: (state: State, seed: number, ms: number) => {
    const earliest = Date.now() + SHORTEST_SEARCH_MS;
    const isStopped = (): boolean => Atomics.load(stop, 0) === 1 && Date.now() >= earliest;
    return search(theEngine(), state, { seed, ms, isStopped });
  },
};

export type Tasks = typeof tasks;
export type Request = [task: keyof Tasks, input: unknown[]];
export type Answer = { value: unknown } | { problems: Problem[] };

function answer([task, input]: Request): Answer {
  try {
    return { value: (tasks[task] as (...input: unknown[]) => unknown)(...input) };
  } catch (failure) {
    return { problems: failure instanceof RulesError ? [failure.problem] : problemsOf(failure) };
  }
}

parentPort?.on('message', (request: Request) => parentPort?.postMessage(answer(request)));
