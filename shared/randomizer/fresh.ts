// Keeping out cards that were played lately, as far as the other options allow.
import { type DrawRequest, selectionsOf } from './draw.ts';
import type { GamePack } from './game.ts';

/**
 * `played` has the cards of the games to avoid, newest first. If too few cards are left, those played longest
 * ago come back, and a selection has as few of them as it can. `repeats` is that number.
 */
export function avoiding(
  game: GamePack,
  request: DrawRequest,
  played: readonly (readonly string[])[],
): { request: DrawRequest; repeats: number } {
  if (played.length === 0) return { request, repeats: 0 };
  const seen = new Set(request.locked);
  const byAge = played.map((ids) => ids.filter((id) => !seen.has(id) && seen.add(id)));
  const allows = (candidate: DrawRequest): boolean => selectionsOf(game, candidate).possible > 0n;
  const without = (games: number): DrawRequest => ({
    ...request,
    banned: [...request.banned, ...byAge.slice(0, games).flat()],
  });
  if (allows(without(byAge.length))) return { request: without(byAge.length), repeats: 0 };

  const keptOut = byAge.length - leastThat(byAge.length, (back) => allows(without(byAge.length - back)));
  const fewest = (base: DrawRequest, values: string[]): { request: DrawRequest; repeats: number } => {
    const capped = (max: number): DrawRequest => {
      const rule = [{ filter: [{ field: 'card' as const, values, negated: false }], min: 0, max }];
      return { ...base, requirements: [...base.requirements, { title: 'few repeats', rules: [rule] }] };
    };
    const repeats = leastThat(request.size, (max) => allows(capped(max)));
    return { request: capped(repeats), repeats };
  };
  const { request: fewRepeats, repeats } = fewest(without(keptOut), byAge.slice(keptOut).flat());
  return { request: fewest(fewRepeats, byAge[keptOut] ?? []).request, repeats };
}

/** The least number up to `most` that passes a test which, once passed, stays passed. */
function leastThat(most: number, passes: (n: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
