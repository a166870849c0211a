/** Turns the dashes and minus signs that word processors type into a plain hyphen. */
export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, '-');
}

/**
 * Reads `4`, `-4`, `+4`, `4.5` or `4,5`. Unlike `Number`, it refuses `0x10` and the empty text, and
 * also `1,000`, which is one in some countries and a thousand in others.
 */
export function parseNumber(text: string): number | null {
  const plain = plainDashes(text.normalize('NFKC')).trim();
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain) || /^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) return null;
  const value = Number(plain.replace(',', '.')) + 0; // Adding zero turns -0 into 0.
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : null;
}

/** Like `parseNumber`, for whole numbers; a spreadsheet's `4.0` is 4. */
export function parseInteger(text: string): number | null {
  const value = parseNumber(text);
  return value !== null && Number.isInteger(value) ? value : null;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
