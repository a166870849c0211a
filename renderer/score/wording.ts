/** With a real minus sign, which is as wide as a digit. */
export function formatPoints(points: number): string {
  return String(points).replace('-', '−');
}
