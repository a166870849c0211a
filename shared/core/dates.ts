// Times are milliseconds since 1970, and are shown in the user's time zone.

let days: Intl.DateTimeFormat | undefined;
let times: Intl.DateTimeFormat | undefined;

/** `2026-12-25`, for files and date fields. */
export function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The same time of day on another day, which is given as `localDay` writes it. */
export function movedToDay(time: number, day: string): number {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  return new Date(time).setFullYear(year, month - 1, date);
}

export function formatDay(time: number): string {
  return (days ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })).format(time);
}

export function formatTime(time: number): string {
  return (times ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })).format(
    time,
  );
}
