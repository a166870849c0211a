import { parseNumber, plainDashes } from '../core/numbers.ts';
import { parseScore } from '../library/score-text.ts';
import { parseRange } from './range.ts';

/** The index of a segment, or a text box's text as it was typed. */
export type Answer = number | string;

/** One player's answers, by the index of the control. A control that is absent is untouched. */
export type Answers = Partial<Record<number, Answer>>;

/**
 * The number in a text box, which may be a sum such as `3+4*5-2`. An empty box is 0, and a sign at the
 * end is ignored, so that totals hold still while someone types. Null if the text is no number.
 */
export function parseAmount(text: string): number | null {
  // Nearly every cell is like this, and a whole sheet is read again on each keystroke.
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const signs = plainDashes(text.normalize('NFKC')).replace(/\s/g, '');
  if (/^[+-]?$/.test(signs)) return 0;
  // Two signs in a row are a slip of the finger.
  return /[+-]{2}/.test(signs) ? null : parseScore(text);
}

/** The segment with this label or, failing that, whose label is a range that holds this number. */
export function findSegment(labels: readonly string[], typed: string): number | null {
  const plain = (text: string): string => plainDashes(text).replace(/\s+/g, '').toLowerCase();
  const number = parseNumber(typed) ?? NaN;
  const holdsNumber = (label: string): boolean => {
    const range = parseRange(label);
    return range !== null && range.low <= number && number <= range.high;
  };
  const found = [
    labels.indexOf(typed),
    labels.findIndex((label) => plain(label) === plain(typed)),
    labels.findIndex(holdsNumber),
  ];
  return found.find((index) => index !== -1) ?? null;
}

/** The segment that someone means by the keys typed so far: as `findSegment`, or the first that starts so. */
export function segmentForKeys(labels: readonly string[], keys: string): number | null {
  const byStart = labels.findIndex((label) => label.toLowerCase().startsWith(keys.toLowerCase()));
  return findSegment(labels, keys) ?? (byStart === -1 ? null : byStart);
}

export function countAnswers(answers: Answers): number {
  return Object.values(answers).filter((answer) => answer !== undefined).length;
}
