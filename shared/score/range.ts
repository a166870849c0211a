import { plainDashes } from '../core/numbers.ts';

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*(?:-\s*${NUMBER}|(\+))?$`);

/** Stands for "or more". The format has only closed ranges, and JSON has no infinity. */
const NO_UPPER_END = 999_999_999;

/** Reads `5-23`, `-5--1`, a single `7` or an open `8+`. */
export function parseRange(text: string): { low: number; high: number } | null {
  const [, low, high, plus] = RANGE.exec(plainDashes(text).trim()) ?? [];
  if (low === undefined) return null;
  return { low: Number(low), high: plus ? NO_UPPER_END : Number(high ?? low) };
}
