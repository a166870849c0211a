// Days with plays, laid out along months, years and the weeks of a calendar.

type Days = readonly (readonly [date: string, plays: number])[];

export interface Period {
  /** `2026-03` for a month, `2026` for a year. */
  name: string;
  from: string;
  to: string;
  plays: number;
}

const DAY_MS = 86_400_000;
const MOST_PERIODS = 24;

/** The months from the first play to the last, or the years if those are too many. Of too many years, the empty are left out. */
export function periodsOf(days: Days): Period[] {
  const [first, last] = [days[0]?.[0], days.at(-1)?.[0]];
  if (first === undefined || last === undefined) return [];
  const monthOf = (date: string): number => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
  const length = monthOf(last) - monthOf(first) < MOST_PERIODS ? 1 : 12;
  const start = Math.floor(monthOf(first) / length);
  const byPeriod = Map.groupBy(days, ([date]) => Math.floor(monthOf(date) / length));
  const count = Math.floor(monthOf(last) / length) - start + 1;
  const periods =
    count > MOST_PERIODS ? [...byPeriod.keys()] : Array.from({ length: count }, (_, index) => start + index);
  return periods.map((period) => {
    const dayOf = (month: number, day: number): string =>
      new Date(new Date(0).setUTCFullYear(0, month, day)).toISOString().slice(0, 10);
    const from = dayOf(period * length, 1);
    return {
      name: from.slice(0, length === 1 ? 7 : 4),
      from,
      to: dayOf((period + 1) * length, 0),
      plays: (byPeriod.get(period) ?? []).reduce((all, [, plays]) => all + plays, 0),
    };
  });
}

/** Every day of a year. Weeks begin on Monday, and `level` runs up to 1 on the busiest day. */
export function calendarOf(
  year: string,
  days: Days,
): { date: string; week: number; weekday: number; plays: number; level: number }[] {
  const counts = new Map(days.filter(([date]) => date.startsWith(year)));
  const busiest = Math.max(1, ...counts.values());
  const start = Date.parse(`${year}-01-01`);
  const offset = (new Date(start).getUTCDay() + 6) % 7;
  return Array.from({ length: 366 }, (_, day) => {
    const date = new Date(start + day * DAY_MS).toISOString().slice(0, 10);
    const plays = counts.get(date) ?? 0;
    return {
      date,
      week: Math.floor((day + offset) / 7),
      weekday: (day + offset) % 7,
      plays,
      level: Math.sqrt(plays / busiest),
    };
  }).filter(({ date }) => date.startsWith(year));
}
