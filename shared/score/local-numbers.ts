// An answer is stored with a decimal point and no grouping, so that it means the same on every computer.

export type DecimalMark = '.' | ',';

/** Thousands are grouped by a space, an apostrophe or the other mark. In India, higher groups have two digits. */
const GROUPED: Record<DecimalMark, RegExp> = {
  '.': /^[1-9]\d{0,2}([,'’\s])(?:\d{2,3}\1)*\d{3}(?:\.\d*)?$/,
  ',': /^[1-9]\d{0,2}([.'’\s])(?:\d{2,3}\1)*\d{3}(?:,\d*)?$/,
};

/** `locale` is such as `de_AT`. */
export function decimalMarkOf(locale: string): DecimalMark {
  return (0.5).toLocaleString(locale.replace('_', '-')).includes(',') ? ',' : '.';
}

/** `12,500+3` as `12500+3` in English, and as `12.500+3` in German. What is no such number stays as typed. */
export function toStoredAnswer(typed: string, mark: DecimalMark): string {
  return typed.replace(/\d[\d.,'’\s]*\d/g, (number) => {
    const separator = GROUPED[mark].exec(number)?.[1];
    const ungrouped = separator ? number.replaceAll(separator, '') : number;
    return mark === ',' ? ungrouped.replace(/^(\d+),(\d+)$/, '$1.$2') : ungrouped;
  });
}

export function toLocalAnswer(stored: string, mark: DecimalMark): string {
  return stored.replace(/\d[\d.,]*\d/g, (number) => number.replace(/^(\d+)\.(\d+)$/, `$1${mark}$2`));
}
