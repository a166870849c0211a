import type { Notation } from './notation.ts';

/** Twelve months of 30 days. Years, months and days count from 0. */
export interface Moment {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
}

export const LAST_YEAR = 999_999;
export const SECONDS = { minute: 60, hour: 3600, day: 86_400, month: 2_592_000, year: 31_104_000 } as const;

export const MOMENT: Notation<Moment> = {
  name: 'a moment',
  example: '412-8-13-18:30:0',
  scan: (scanner) => ({
    year: scanner.integer('the year', 0, LAST_YEAR),
    month: scanner.integerAfter('-', 'the month', 0, 11),
    day: scanner.integerAfter('-', 'the day', 0, 29),
    hour: scanner.integerAfter('-', 'the hour', 0, 23),
    minute: scanner.integerAfter(':', 'the minute', 0, 59),
    second: scanner.integerAfter(':', 'the second', 0, 59),
  }),
  write: ({ year, month, day, hour, minute, second }) =>
    `${year}-${month}-${day}-${hour}:${minute}:${second}`,
};

/** Since the age began. */
export function toSeconds({ year, month, day, hour, minute, second }: Moment): number {
  return ((((year * 12 + month) * 30 + day) * 24 + hour) * 60 + minute) * 60 + second;
}

export function fromSeconds(seconds: number): Moment {
  return {
    year: Math.floor(seconds / SECONDS.year),
    month: Math.floor(seconds / SECONDS.month) % 12,
    day: Math.floor(seconds / SECONDS.day) % 30,
    hour: Math.floor(seconds / SECONDS.hour) % 24,
    minute: Math.floor(seconds / SECONDS.minute) % 60,
    second: seconds % 60,
  };
}
