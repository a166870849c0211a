/**
 * The chances of each sum of the highest `kept` of `count` dice, from the least sum up. It goes down the faces,
 * and at each asks how many of the dice that are left show it.
 */
export function keepHighest(count: number, sides: number, kept: number): Float64Array {
  const size = kept * (sides - 1) + 1;
  const result = new Float64Array(size);
  // By how many dice have shown a higher face, and their sum with faces counted from 0.
  let open = [Float64Array.of(1)];
  for (let face = sides - 1; face >= 0; face--) {
    const next = Array.from({ length: kept }, (_, placed) => new Float64Array(placed * (sides - 1) + 1));
    for (const [placed, sums] of open.entries()) {
      for (const [showing, chance] of binomial(count - placed, face + 1, kept - placed).entries()) {
        const target = next[placed + showing] ?? result;
        for (let total = 0, to = showing * face; total < sums.length; total++, to++)
          target[to] = (target[to] ?? 0) + chance * (sums[total] ?? 0);
      }
    }
    open = next;
  }
  return result;
}

/** The chances that 0, 1 and so on of the dice show one given face. The last is that of `enough` or more. */
function binomial(dice: number, faces: number, enough: number): number[] {
  const chances = new Array<number>(enough + 1).fill(0);
  if (faces === 1) return chances.with(enough, 1);
  let [logChance, fewer, more] = [dice * Math.log1p(-1 / faces), 0, 0];
  for (let showing = 0; showing <= dice; showing++) {
    const chance = Math.exp(logChance);
    if (showing < enough) fewer += chances[showing] = chance;
    // A small tail is added up, since taking the rest from 1 would leave only rounding.
    else if (fewer < 0.5) return chances.with(enough, 1 - fewer);
    else if (more === (more += chance)) break;
    logChance += Math.log((dice - showing) / (showing + 1) / (faces - 1));
  }
  return chances.with(enough, more);
}
