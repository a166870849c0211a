/** The table's last three rows. They are shared, since one word is compared with thousands. */
let [before, previous, row]: [number[], number[], number[]] = [[], [], []];

/** How many letters must be added, dropped, changed or swapped to make one word the other. Infinity past `most`. */
export function editDistance(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  for (let j = 0; j <= b.length; j++) previous[j] = j;
  for (let i = 1; i <= a.length; i++) {
    let least = (row[0] = i);
    for (let j = 1; j <= b.length; j++) {
      const changed = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? (before[j - 2] ?? 0) + 1 : changed;
      const steps = Math.min(changed, swapped, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1);
      row[j] = steps;
      least = Math.min(least, steps);
    }
    if (least > most) return Infinity;
    [before, previous, row] = [previous, row, before];
  }
  const distance = previous[b.length] ?? Infinity;
  return distance > most ? Infinity : distance;
}
