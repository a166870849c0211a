/** The words that a misspelt one is most likely to stand for: those the fewest slips away. */
export function nearWords(typed: string, words: Iterable<string>): string[] {
  let most = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  let nearest = new Set<string>();
  for (const word of words) {
    const slips = slipsBetween(typed, word, most);
    if (slips < most) [most, nearest] = [slips, new Set()];
    if (slips === most) nearest.add(word);
  }
  return [...nearest];
}

/** Letters added, dropped, changed or swapped. Once there are more than `most`, it stops counting. */
function slipsBetween(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (previous[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? (twoBack[j - 2] ?? 0) + 1 : Infinity;
      row.push(Math.min(changed, swapped, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    if (Math.min(...row) > most) return Infinity;
    [twoBack, previous] = [previous, row];
  }
  return previous.at(-1) ?? 0;
}
