import { parseNumber, plainDashes, sum } from '../core/numbers.ts';

const LONGEST_SUM = 2000;
const NUMBER = String.raw`(?:\d+(?:[.,]\d*)?|[.,]\d+)`;
/** Signs, then a number or a product of numbers. */
const TERM = new RegExp(String.raw`([+-]*)(${NUMBER}(?:[*/]-?${NUMBER})*)(?=[+-]|$)`, 'gy');

/** Works out a score as it was typed at the table: `31`, `20+14-3`, `3x4`, or `12+9+` with its stray sign. */
export function parseScore(text: string): number | null {
  if (text.length > LONGEST_SUM) return null;
  const typed = plainDashes(text.normalize('NFKC'))
    .replace(/[x×]/gi, '*')
    .replaceAll('÷', '/')
    .replace(/(?<=\d)\s+(?=\d)/g, '?')
    .replace(/\s/g, '')
    .replace(/[-+*/=]+$/, '');
  const terms = [...typed.matchAll(TERM)];
  if (terms.length === 0 || sum(terms.map(([whole]) => whole.length)) < typed.length) return null;
  const total = sum(
    terms.map(([, signs = '', factors = '']) => (-1) ** (signs.split('-').length - 1) * product(factors)),
  );
  return Math.abs(total) <= Number.MAX_SAFE_INTEGER ? Number(total.toFixed(6)) + 0 : null;
}

function product(factors: string): number {
  return factors.split(/(?=[*/])/).reduce((value, factor) => {
    const number = parseNumber(factor.replace(/^[*/]/, '')) ?? NaN;
    return factor.startsWith('/') ? value / number : value * number;
  }, 1);
}
