/** With a real minus sign, which is as wide as a digit. */
export function formatPoints(points: number): string {
  return String(points).replace('-', '−');
}

export function formatAverage(points: number): string {
  return formatPoints(Math.round(points * 10) / 10 + 0);
}
