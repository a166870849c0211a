import fs from 'node:fs';

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function median(values) {
  return percentile(values, 0.5);
}

/** Prints one figure as a ratio to its yardstick from the same run, and whether it meets its goal. */
export function report(what, figure, yardstick, yardstickFigure, { atMost, unit = 'ms' }) {
  const ratio = figure / yardstickFigure;
  const verdict = `at most ${atMost}: ${ratio <= atMost ? 'met' : 'MISSED'}`;
  console.log(
    `  ${what}: ${figure.toFixed(1)} ${unit}, ${ratio.toPrecision(3)} × ${yardstick} (${yardstickFigure.toFixed(1)} ${unit}); ${verdict}`,
  );
}

/** The proportional set size of all of an app's processes. */
export async function mebibytesOf({ electron }) {
  const pids = await electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const sizes = pids.map(
    (pid) => /^Pss:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1],
  );
  return sizes.reduce((all, size) => all + Number(size), 0) / 1024;
}
