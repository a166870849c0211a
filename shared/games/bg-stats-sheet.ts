import type { Category } from '../library/play.ts';
import type { RecordReader } from './record-reader.ts';

/** For each seat, its points in the rows of a BG Stats score sheet that anyone filled in. */
export function readCategories(
  play: RecordReader,
  seats: readonly RecordReader[],
  teams: readonly string[],
): Category[][] {
  const sheet = play.record('scoresheet');
  if (!sheet) return [];
  // The app has called them both.
  const groups = [...sheet.list('rounds'), ...sheet.list('groups')];
  const rows = groups.flatMap((group, g) =>
    group.list('rows').flatMap((row, r) => {
      const scores = row.record('scores');
      const sign = row.flag('negative') ? -1 : 1;
      const points = new Map(
        scores?.names.flatMap((id) => {
          const score = scores.score(id);
          return score === null ? [] : [[id.toLowerCase(), sign * score + 0] as const];
        }),
      );
      const groupLabel = labelOf(group, 'Round', g);
      return points.size === 0 ? [] : [{ label: labelOf(row, 'Round', r), groupLabel, points }];
    }),
  );

  const firstGroups = new Map(rows.toReversed().map(({ label, groupLabel }) => [label, groupLabel]));
  const inSeveralGroups = new Set(
    rows.filter(({ label, groupLabel }) => firstGroups.get(label) !== groupLabel).map(({ label }) => label),
  );
  const used = new Map<string, number>();
  const labels = rows.map(({ label, groupLabel }) => {
    const full = inSeveralGroups.has(label) ? `${groupLabel}: ${label}` : label;
    used.set(full, (used.get(full) ?? 0) + 1);
    return used.get(full) === 1 ? full : `${full} ${used.get(full) ?? ''}`;
  });

  const ids = seats.map((seat) => seat.record('metaData')?.text('scoreUuid').toLowerCase() ?? '');
  const scored = new Set(rows.flatMap(({ points }) => [...points.keys()]));
  return ids.map((own, i) => {
    // A team shares one column, which has the team's number.
    const column = [own, teams[i] ?? ''].find((id) => scored.has(id));
    if (column === undefined) return [];
    return rows.map(({ points }, r): Category => [labels[r] ?? '', points.get(column) ?? 0]);
  });
}

/** A label may be only a counter, such as `{row}.`. */
function labelOf(part: RecordReader, noun: string, index: number): string {
  const label = part.text('label').replace(/\{\w+\}/g, String(index + 1));
  return /\p{L}/u.test(label) ? label : `${noun} ${index + 1}`;
}
