/** A function that has `work` done soon, but no sooner than `gapMs` after the last time. Calls meanwhile are one. */
export function throttled(gapMs: number, work: () => unknown): () => void {
  let last = -Infinity;
  let isDue = false;
  const run = async (): Promise<void> => {
    isDue = false;
    last = performance.now();
    await work();
  };
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => void run().catch(console.error), Math.max(0, last + gapMs - performance.now())).unref();
  };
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
