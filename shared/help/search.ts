import MiniSearch from 'minisearch';
import { fold, foldWords } from '../core/fold.ts';
import type { ManualSection } from './page.ts';

export interface ManualHit {
  section: ManualSection;
  /** The words around the first match. Each says whether it is one. */
  excerpt: { word: string; isMatch: boolean }[];
}

/** So that a whole question finds what its main words do. */
const SMALL_WORDS = new Set(
  'a an and are can do does for from how i in is it my of on the to what where with you your'.split(' '),
);
const WORDS_BEFORE = 5;
const WORDS_SHOWN = 30;

export function isGuide(address: string): boolean {
  return address.startsWith('docs/guide/');
}

/** Finds the sections that hold every word of a query. Headings count most, and the guide more than the reference. */
export function manualSearch(sections: ManualSection[]): (query: string) => ManualHit[] {
  const byAddress = new Map(sections.map((section) => [section.address, section]));
  const index = new MiniSearch<ManualSection>({
    idField: 'address',
    fields: ['title', 'pageTitle', 'text'],
    tokenize: foldWords,
    processTerm: (word) => (SMALL_WORDS.has(word) ? null : singular(word)),
    searchOptions: {
      combineWith: 'AND',
      prefix: true,
      boost: { title: 4 },
      boostDocument: (address: string) => (isGuide(address) ? 3 : 1),
    },
  });
  index.addAll(sections);

  return (query) => {
    const exact = index.search(query);
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: (word) => word.length > 4 && 1 });
    return results.flatMap(({ id, terms }) => {
      const section = byAddress.get(id as string);
      return section ? { section, excerpt: excerptOf(section.text, terms) } : [];
    });
  };
}

function singular(word: string): string {
  return word.replace(/(?<=\p{L}{2}[^s])s$/u, '');
}

function excerptOf(text: string, terms: string[]): ManualHit['excerpt'] {
  const isMatch = (word: string): boolean =>
    fold(word)
      .split(' ')
      .some((part) => terms.includes(singular(part)));
  const words = text.split(' ');
  const start = Math.max(0, Math.min(words.findIndex(isMatch) - WORDS_BEFORE, words.length - WORDS_SHOWN));
  const end = start + WORDS_SHOWN;
  return [...(start > 0 ? ['…'] : []), ...words.slice(start, end), ...(end < words.length ? ['…'] : [])].map(
    (word) => ({ word, isMatch: isMatch(word) }),
  );
}
