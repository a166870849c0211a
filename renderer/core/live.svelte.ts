import type { Topic } from '#shared/calls/events.ts';
import { onEvent } from './bridge.ts';

/**
 * A value from main that stays current: it loads again when one of its topics changes, and when state
 * that `load` reads does. Make it while a component is being set up. It is undefined until first loaded.
 */
export class Live<T> {
  #value = $state.raw<T>();
  #newest = 0;
  /** Answers to requests up to this one are out of date. */
  #outdated = 0;
  #unsaved = 0;
  #isBehind = false;
  #isCatchingUp = false;
  readonly #load: () => Promise<T>;
  readonly #restMs: number;

  /** `restMs` is for a value that may lag while changes follow each other closely. */
  constructor(topics: readonly Topic[] | 'all', load: () => Promise<T>, restMs = 0) {
    this.#load = load;
    this.#restMs = restMs;
    $effect(() => {
      this.#outdated = this.#newest;
      void this.#refresh();
    });
    $effect(() =>
      onEvent('changed', ({ topics: changed }) => {
        const isOurs =
          topics === 'all' || changed === 'all'
            ? topics.length > 0 && changed.length > 0
            : changed.some((topic) => topics.includes(topic));
        if (isOurs) void this.#catchUp();
      }),
    );
  }

  get value(): T | undefined {
    return this.#value;
  }

  /** Shows a change at once while main saves it, so that typing is never undone by a slower answer. */
  async change(expected: T, saving: Promise<unknown>): Promise<void> {
    this.#value = expected;
    this.#outdated = ++this.#newest;
    this.#unsaved++;
    try {
      await saving;
    } finally {
      if (--this.#unsaved === 0) await this.#refresh();
    }
  }

  /** One request at a time, however many changes come meanwhile. A save that is under way ends with its own. */
  async #catchUp(): Promise<void> {
    this.#isBehind = true;
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    try {
      while (this.#isBehind && this.#unsaved === 0) {
        this.#isBehind = false;
        await this.#refresh();
        if (this.#restMs > 0) await new Promise((resolve) => setTimeout(resolve, this.#restMs));
      }
    } finally {
      this.#isCatchingUp = false;
    }
  }

  async #refresh(): Promise<void> {
    const request = ++this.#newest;
    try {
      const value = await this.#load();
      // It need not be the newest, or changes that follow each other closely would never show.
      if (request <= this.#outdated) return;
      this.#outdated = request;
      this.#value = value;
    } catch (failure) {
      if (request === this.#newest) throw failure;
    }
  }
}
