// The threads that work on one game: a referee, and a searcher for each spare core.
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Source } from '#shared/core/problem.ts';
import { freshSeed } from '#shared/core/random.ts';
import type { State } from '#shared/play/engine/game.ts';
import { mergeResults, type SearchResult } from '#shared/play/search/result.ts';
import { digest } from '../../core/files.ts';
import { RulesThread } from './rules-thread.ts';

/** Each has a network and a tree of its own, so memory sets a limit too. */
const MOST_SEARCHERS = 8;
const MOST_POOLS = 2;
const IDLE_MS = 10 * 60_000;

export class ThreadPool {
  /** It never searches, so a person's move does not wait for the computer. */
  readonly referee: RulesThread;
  /** Searches with the plain engine while the searchers are still compiling. */
  readonly #standIn: RulesThread;
  readonly #searchers: RulesThread[];
  readonly #ready = new Set<RulesThread>();
  #preparing: Promise<unknown> | undefined;

  constructor(rulesheet: Source) {
    const spareCores = Math.min(Math.max(availableParallelism() - 1, 1), MOST_SEARCHERS);
    this.referee = new RulesThread(rulesheet);
    this.#standIn = new RulesThread(rulesheet);
    this.#searchers = Array.from({ length: spareCores }, () => new RulesThread(rulesheet));
  }

  /** A searcher that fails to compile the game plays it with the plain engine. */
  prepare(): Promise<unknown> {
    return (this.#preparing ??= Promise.allSettled(
      this.#searchers.map((thread) => thread.run('prepare', []).finally(() => this.#ready.add(thread))),
    ).then(() => this.#standIn.end()));
  }

  /** Each thread grows a tree of its own, and their counts are added up. `stop` ends them early. */
  async search(state: State, ms: number, stop: AbortController): Promise<SearchResult> {
    const deadline = Date.now() + ms;
    // Half the time with a network is worth far more than all of it without.
    await Promise.race([this.prepare(), sleep(Math.min(ms / 2, 2000), null, { ref: false })]);
    const threads = this.#ready.size > 0 ? [...this.#ready] : [this.#standIn];
    const left = Math.max(deadline - Date.now(), ms / 2);
    try {
      return mergeResults(
        await Promise.all(
          threads.map((thread) => thread.run('search', [state, freshSeed(), left], stop.signal)),
        ),
      );
    } catch (failure) {
      stop.abort();
      this.end();
      throw failure;
    }
  }

  /** Ends the processes. They start again when they are next needed. */
  end(): void {
    for (const thread of [this.referee, this.#standIn, ...this.#searchers]) thread.end();
    this.#ready.clear();
    this.#preparing = undefined;
  }
}

/** The least recently used comes first. */
const pools = new Map<string, { pool: ThreadPool; idle: NodeJS.Timeout }>();

/** Pools are kept for a while, since compiling a game takes longer than a move. */
export function threadsFor(rulesheet: Source): ThreadPool {
  const key = `${digest(rulesheet.bytes)} ${rulesheet.file}`;
  const { pool = new ThreadPool(rulesheet), idle } = pools.get(key) ?? {};
  clearTimeout(idle);
  pools.delete(key);
  pools.set(key, { pool, idle: setTimeout(() => dismiss(key), IDLE_MS).unref() });
  for (const old of [...pools.keys()].slice(0, -MOST_POOLS)) dismiss(old);
  return pool;
}

function dismiss(key: string): void {
  clearTimeout(pools.get(key)?.idle);
  pools.get(key)?.pool.end();
  pools.delete(key);
}
