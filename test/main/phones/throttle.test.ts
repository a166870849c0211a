import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Throttle } from '#main/phones/throttle.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** When the work is done, if it is asked for every 10 ms and the host types at these times. */
function runs(lengthMs, isHostsKey) {
  const start = performance.now();
  const times = [];
  const throttle = new Throttle(20, () => times.push(performance.now() - start));
  for (let now = 0; now < lengthMs; now += 10) {
    if (isHostsKey(now)) throttle.giveWay(25, 300);
    throttle.ask();
    vi.advanceTimersByTime(10);
  }
  return times;
}

test('work keeps its gap, and while the host types it follows each key and then rests', () => {
  expect(runs(70, () => false)).toEqual([0, 20, 40, 60]);
  expect(runs(480, (now) => now === 30 || now === 150)).toEqual([0, 20, 55, 175, 450, 470]);
});

test('a host who never pauses does not hold the work back for ever', () => {
  expect(runs(2000, () => true).length).toBeGreaterThanOrEqual(3);
});
