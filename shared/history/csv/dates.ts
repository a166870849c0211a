// Dates and times as we write them, and as a spreadsheet saves them again.

type DayOrder = 'day-first' | 'month-first' | 'unknown';

const SLASHED = /^(\d\d?)[/-](\d\d?)[/-](\d{4})\b/;

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Whether `3/9/2025` is in March or September shows only in a file's other dates. */
export function dayOrderOf(dates: readonly string[]): DayOrder {
  const hasDayAt = (part: number): boolean => dates.some((date) => Number(SLASHED.exec(date)?.[part]) > 12);
  const [first, second] = [hasDayAt(1), hasDayAt(2)];
  return first === second ? 'unknown' : first ? 'day-first' : 'month-first';
}

/** Gives `2025-03-09`, or `ambiguous` if the day and the month could be either way round. */
export function parseDate(text: string, order: DayOrder): string | null {
  const [, a, b, slashedYear] = SLASHED.exec(text) ?? [];
  if (a !== undefined && order === 'unknown' && Number(a) !== Number(b)) return 'ambiguous';
  const [year = '', month = '', day = ''] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/.exec(text)?.slice(1) ??
    /^(\d\d?)\.(\d\d?)\.(\d{4})\b/.exec(text)?.slice(1).reverse() ??
    (order === 'day-first' ? [slashedYear, b, a] : [slashedYear, a, b]);
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDate(date) ? date : null;
}

/** `19:30`, also from `19:30:00` and `7:30 PM`. */
export function parseTime(text: string): string | null {
  const [, hours, minutes, half] =
    /^([01]?\d|2[0-3]):([0-5]\d)(?::\d\d)?\s*(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (minutes === undefined) return null;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}
