import { plainDashes } from '../core/numbers.ts';

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*(?:-\s*${NUMBER}|(\+))?$`);

/** Stands for "or more". The format has only closed ranges, and JSON has no infinity. */
const NO_UPPER_END = 999_999_999;

export interface Range {
  low: number;
  high: number;
}

/** Reads `5-23`, `-5--1`, a single `7` or an open `8+`. */
export function parseRange(text: string): Range | null {
  const [, low, high, plus] = RANGE.exec(plainDashes(text).trim()) ?? [];
  if (low === undefined) return null;
  return { low: Number(low), high: plus ? NO_UPPER_END : Number(high ?? low) };
}

/** The shortest text that `parseRange` reads as this range. */
export function formatRange({ low, high }: Range): string {
  return high === NO_UPPER_END ? `${low}+` : low === high ? `${low}` : `${low}-${high}`;
}
