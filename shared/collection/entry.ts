// A typed line such as `1R89 x2 foil`.
import type { CatalogueCard } from '../core/catalogue.ts';
import { LONGEST_CARD_LINE } from '../core/limits.ts';
import { plainDashes } from '../core/numbers.ts';
import type { CardLookup } from './card-lookup.ts';
import { type CardWords, NO_WORDS } from './card-words.ts';
import { identify } from './identify.ts';

export interface Entry {
  /** What is left to say which card it is. */
  text: string;
  /** Negative to take copies away. */
  count: number;
  foil: boolean;
  want: boolean;
}

const FLAG = /^(?<flag>want)\s+(?<text>.+)$|^(?<rest>.+?)(?:\s+(?<last>foil|want|\*[fe]\*)|\s*(?<star>\*))$/i;
/** Between two numbers, the x goes with the one that it touches: `3x 90` and `90 x3` are the same, and so is `90x3`. */
const COUNTS = [
  /^(?<count>-?\d{1,6})[x×]\s+(?<text>.+)$/i,
  /^(?<text>.+?)(?:\s+|(?<=\d))[x×]\s*(?<count>-?\d{1,6})$/i,
  /^(?<text>.+?)\s+(?<count>[+-]\d{1,6})$/,
  /^(?<text>.+?)\s+(?<count>\d{1,6})[x×]$/i,
  /^(?<count>-?\d{1,6})\s*[x×](?:\s+|(?=\d))(?<text>.+)$/i,
];
/** `2 Athelas`, but also `7 Wonders`. */
const BARE_COUNT = /^(?<count>-?\d{1,6})\s+(?<text>.*\p{L}.*)$/u;
/** As Arena, ManaBox and Moxfield write a printing: `Ember Fox (FDN) 12`. */
const PRINTING = /^(?<name>.+) \((?<set>\w{2,8})\) (?<number>\S+)$/;

/**
 * Takes counts and words off the ends of a line until `isCard` knows the rest, so that `1 R 89` stays whole.
 * Without `takesBareCount`, a number before the name is a part of the name.
 */
export function parseEntry(line: string, isCard: (text: string) => boolean, takesBareCount = true): Entry {
  const patterns = takesBareCount ? [...COUNTS, BARE_COUNT] : COUNTS;
  const entry = { text: plainDashes(line).trim(), count: 1, foil: false, want: false };
  if (entry.text.length > LONGEST_CARD_LINE) return entry;
  let isCounted = false;
  for (;;) {
    // Neither a star nor a sign is part of any id, though a lookup would look past them.
    if (!/\*$|\s[+-]\d+$/.test(entry.text) && isCard(entry.text)) return entry;
    const flagged = FLAG.exec(entry.text)?.groups;
    const counted = patterns.map((pattern) => pattern.exec(entry.text)?.groups).find(Boolean);
    if (flagged) {
      entry[(flagged.flag ?? flagged.last)?.toLowerCase() === 'want' ? 'want' : 'foil'] = true;
      entry.text = flagged.text ?? flagged.rest ?? '';
    } else if (counted && !isCounted) {
      isCounted = true;
      entry.count = Number(counted.count);
      entry.text = counted.text ?? '';
    } else return entry;
  }
}

/** A name, with its set and number apart if it has them. */
export function wordsIn(text: string): CardWords {
  const printing = text.length > LONGEST_CARD_LINE ? undefined : PRINTING.exec(text)?.groups;
  return { ...NO_WORDS, name: text, ...printing };
}

/** The cards that a text names outright. A bare number is looked for in `set`. */
export function cardsCalled(lookup: CardLookup, text: string, set = ''): readonly CatalogueCard[] {
  const words = wordsIn(text);
  if (words.number) {
    const { card, doubt } = identify(lookup, words);
    if (card && !doubt) return [card];
  }
  const named = lookup.name(text);
  const namedInSet = named.filter(({ sets }) => sets.includes(set));
  const attempts = [lookup.number(set, text).cards, lookup.code(text).cards, namedInSet, named];
  return attempts.find(({ length }) => length > 0) ?? [];
}
