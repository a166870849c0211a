// Nothing here uses Intl, whose first use in a process takes long enough to show in the start-up time.
import { fold } from './fold.ts';
import { remembering } from './remember.ts';

const sortKey = remembering(
  (text) => `${fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'))}\0${text}`,
);

/** `3,720`. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 card`, `3,720 cards`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** `a, b and c`, cut short after `most` items. */
export function listed(items: readonly string[], most = 8): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1) ?? ''}`;
}

/** Alphabetical, with accents next to their letters and `Deck 2` before `Deck 10`. */
export function compareText(a: string, b: string): number {
  const [first, second] = [sortKey(a), sortKey(b)];
  return first < second ? -1 : first > second ? 1 : 0;
}
