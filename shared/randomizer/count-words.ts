import { grouped } from '../core/words.ts';

const SCALES =
  'million billion trillion quadrillion quintillion sextillion septillion octillion nonillion decillion'.split(
    ' ',
  );

/** A count of any length, as people say it: `924`, `About 5.3 million`, `A 40-digit number of`. */
export function countInWords(digits: string): string {
  if (digits.length <= 6) return grouped(Number(digits));
  const [lead = '', power = ''] = Number(`0.${digits.slice(0, 15)}`)
    .toExponential(1)
    .split('e');
  const exponent = digits.length + Number(power);
  const scale = SCALES[Math.floor(exponent / 3) - 2];
  if (!scale) return `A ${grouped(digits.length)}-digit number of`;
  return `About ${Number(`${lead}e${exponent % 3}`)} ${scale}`;
}
