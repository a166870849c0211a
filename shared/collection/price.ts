// Prices are kept as they were written, and read only to be added up.
import { parseNumber } from '../core/numbers.ts';
import { grouped } from '../core/words.ts';

/** Hundredths, by currency. The currency is empty where none was named. */
export type Amounts = Record<string, number>;

const CODES: Partial<Record<string, string>> = { '€': 'EUR', '£': 'GBP' };
const PRICE =
  /^(?<before>[^\d.,\s-]{0,4})\s*(?<digits>[\d.,][\d.,'’\s]{0,20}?)(?:[.,]-)?\s*(?<after>[^\d.,\s-]{0,4})$/;
const CURRENCY = /^([A-Z]{0,3}\p{Sc}?|ZŁ|KČ)$/u;

/** `0.20`, `$0.20`, `12,50 EUR` or `1,234.50`. Null for `1,000` and `1.000`, which countries read differently. */
export function parsePrice(text: string): { amount: number; currency: string } | null {
  const { before = '', digits = '', after = '' } = PRICE.exec(text)?.groups ?? {};
  const currency = (after || before).toUpperCase();
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) || !CURRENCY.test(currency)) return null;
  const amount = parseNumber(digits.replace(/['’\s]|[.,](?=\d{3}[.,])/g, ''));
  return amount === null ? null : { amount, currency: CODES[currency] ?? currency };
}

/** `paid` is for one copy. */
export function paidFor(lots: readonly { count: number; paid?: string }[]): Amounts {
  const total: Amounts = {};
  for (const { count, paid } of lots) {
    const price = paid ? parsePrice(paid) : null;
    if (price?.amount) addAmounts(total, { [price.currency]: Math.round(price.amount * count * 100) });
  }
  return total;
}

function addAmounts(total: Amounts, more: Amounts): void {
  for (const [currency, amount] of Object.entries(more)) total[currency] = (total[currency] ?? 0) + amount;
}

/** `1,204.50 EUR + $3.00`. Currencies are never converted. */
export function formatAmounts(amounts: Amounts): string {
  const parts = Object.entries(amounts).map(([currency, hundredths]) => {
    const figure = `${grouped(Math.floor(hundredths / 100))}.${String(hundredths % 100).padStart(2, '0')}`;
    return /\p{Sc}$/u.test(currency) ? currency + figure : `${figure} ${currency}`.trim();
  });
  return parts.join(' + ');
}
