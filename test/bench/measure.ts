export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function median(values) {
  return percentile(values, 0.5);
}

/** Prints one figure as a ratio to its yardstick from the same run, and whether it meets its goal. */
export function report(what, ms, yardstick, yardstickMs, { atMost }) {
  const ratio = ms / yardstickMs;
  const verdict = `at most ${atMost}: ${ratio <= atMost ? 'met' : 'MISSED'}`;
  console.log(
    `  ${what}: ${ms.toFixed(1)} ms, ${ratio.toPrecision(3)} × ${yardstick} (${yardstickMs.toFixed(1)} ms); ${verdict}`,
  );
}
