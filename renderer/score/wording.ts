const times = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function formatTime(time: number): string {
  return times.format(time);
}

export function formatDay(time: number): string {
  return days.format(time);
}

/** With a real minus sign, which is as wide as a digit. */
export function formatPoints(points: number): string {
  return String(points).replace('-', '−');
}

export function formatAverage(points: number): string {
  return formatPoints(Math.round(points * 10) / 10 + 0);
}
