import { fold, foldWords } from './fold.ts';
import { remembering } from './remember.ts';

interface Candidate {
  title: string;
  detail: string;
  isAnswer?: boolean;
}

/** With a space before every word. */
const folded = remembering((text) => ` ${fold(text)}`);

/** Those that hold every word of the query, best first. Of equals, the shorter title wins, and then the earlier. */
export function bestMatches<T extends Candidate>(query: string, candidates: readonly T[], most: number): T[] {
  const words = foldWords(query);
  return candidates
    .flatMap((candidate) => {
      const rank = candidate.isAnswer ? 0 : rankOf(words, candidate);
      return rank === null ? [] : [{ candidate, rank }];
    })
    .sort((a, b) => a.rank - b.rank || a.candidate.title.length - b.candidate.title.length)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

function rankOf(words: readonly string[], candidate: Candidate): number | null {
  const title = folded(candidate.title);
  const all = title + folded(candidate.detail);
  if (words.length === 0 || !words.every((word) => all.includes(word))) return null;
  const phrase = ` ${words.join(' ')}`;
  const beginsWords = (text: string): boolean => words.every((word) => text.includes(` ${word}`));
  const tests = [title === phrase, title.startsWith(phrase), beginsWords(title), beginsWords(all), true];
  return 1 + tests.indexOf(true);
}
