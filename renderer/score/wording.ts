const starts = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatStart(time: number): string {
  return starts.format(time);
}

/** With a real minus sign, which is as wide as a digit. */
export function formatPoints(points: number): string {
  return String(points).replace('-', '−');
}

export function formatPlace(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
