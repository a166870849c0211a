import { fold } from '../core/fold.ts';

/** Signs that are all that tells some names apart: `Nidoran ♀` and `♂`, `Strike+`, `Unown !` and `?`. */
const TELLING_SIGNS = /[♀♂+★☆◇*]|(?<=^|\s)[!?]+(?=\s|$)/g;

/** The same for two spellings of one name, and different for two names. */
export function nameKey(name: string): string {
  return fold(name) + (name.match(TELLING_SIGNS)?.join('') ?? '');
}
