// Facts and moves travel and are stored as the engine writes them: `(mark 1 1)`, `noop`.
import { parseTerm } from './gdl/kif.ts';
import { formatTerm } from './gdl/term.ts';

/** A term's name and its arguments, each as text. */
export function wordsOf(term: string): string[] {
  const tree = parseTerm(term);
  return typeof tree === 'string' ? [tree] : tree.map(formatTerm);
}

/** For people: `mark 1 1`. */
export function spoken(term: string): string {
  return term.replace(/^\((.*)\)$/s, '$1');
}

/** By custom, this is the move of a player who has nothing to do. */
export function isIdle(move: string): boolean {
  return move.toLowerCase() === 'noop';
}

/** `xplayer` is `Xplayer`. */
export function roleName(role: string): string {
  const name = spoken(role);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** What fits on a disc: `white knight` is `wN`, `xplayer` is `x`, and `p0110` is `0110`. */
export function lettersOf(name: string): string {
  if (name.length <= 2) return name;
  const number = /^\D?(\d{2,4})$/.exec(name)?.[1];
  if (number) return number;
  const spaced = name.replace(/player/i, ' ').replace(/^(white|black)/i, '$1 ');
  const words = spaced.match(/\p{Lu}?\p{Ll}+|\p{Lu}|\d+/gu) ?? [name];
  return words
    .slice(0, 2)
    .map((word) => (/^knight$/i.test(word) ? 'N' : word.charAt(0)))
    .join('');
}
