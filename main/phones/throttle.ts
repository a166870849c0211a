/** Has some work done soon after it is asked for, but with a gap after the last time. Requests meanwhile are one. */
export class Throttle {
  readonly #gapMs: number;
  readonly #work: () => unknown;
  #notBefore = 0;
  #yieldsUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(gapMs: number, work: () => unknown) {
    this.#gapMs = gapMs;
    this.#work = work;
  }

  ask(): void {
    this.#timer ??= this.#runIn(Math.max(this.#notBefore, this.#yieldsUntil) - performance.now());
  }

  /** Something more urgent has happened, and may again. The work is done once after `soonMs`, and then rests. */
  giveWay(soonMs: number, restMs: number): void {
    this.#yieldsUntil = performance.now() + restMs;
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    // Not for ever, though, as while a key is held down.
    this.#timer = this.#runIn(Math.min(soonMs, this.#notBefore + 2 * restMs - performance.now()));
  }

  #runIn(ms: number): NodeJS.Timeout {
    const run = async (): Promise<void> => {
      this.#timer = undefined;
      this.#notBefore = performance.now() + this.#gapMs;
      await this.#work();
    };
    return setTimeout(() => void run().catch(console.error), Math.max(0, ms)).unref();
  }
}

/** A function that says whether a caller may make one more request: `atOnce` of them, and then `perSecond`. */
export function rateLimit(perSecond: number, atOnce: number): (caller: string) => boolean {
  /** When each caller's allowance will be whole again. */
  const wholeAt = new Map<string, number>();
  const cost = 1000 / perSecond;
  return (caller) => {
    const now = performance.now();
    for (const [other, time] of wholeAt) if (time < now) wholeAt.delete(other);
    const next = (wholeAt.get(caller) ?? now) + cost;
    if (next - now > atOnce * cost) return false;
    wholeAt.set(caller, next);
    return true;
  };
}
