import { editDistance } from '../../core/edit-distance.ts';

/** The words that a misspelt one is most likely to stand for: those the fewest typos away. */
export function nearWords(typed: string, words: Iterable<string>): string[] {
  let most = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  let nearest = new Set<string>();
  const letters = lettersOf(typed);
  for (const word of words) {
    if (Math.abs(word.length - typed.length) > most || !isWithin(letters, lettersOf(word), most)) continue;
    const typos = editDistance(typed, word, most);
    if (typos < most) [most, nearest] = [typos, new Set()];
    if (typos === most) nearest.add(word);
  }
  return [...nearest];
}

/** A bit for each letter in the word. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << word.charCodeAt(at);
  return letters;
}

/** A typo takes away one letter at most and brings one at most, which rules out most words without counting. */
function isWithin(a: number, b: number, typos: number): boolean {
  let [lost, gained] = [a & ~b, b & ~a];
  for (let left = typos; left > 0; left--) {
    lost &= lost - 1;
    gained &= gained - 1;
  }
  return lost === 0 && gained === 0;
}
