import { decodeHead } from '../../../core/text.ts';

/** Columns that a list of another game's cards does not have. */
const LOTR_COLUMN = /twilight|culture|signet/i;

/**
 * A Lackey-style list has a column of picture names, and any other table has collector's numbers beside its text.
 * Gemp's files are keyed by ids such as `1_89`.
 */
export function kindOfCardList(bytes: Uint8Array): 'lackey' | 'ids' | 'gemp' | null {
  const head = decodeHead(bytes);
  const lines = head.split(/[\r\n]+/, 20);
  const headers = lines.filter(
    (line) => line.length < 600 && /(\b|_)text\b|gametext/i.test(line) && /[\t,;]/.test(line),
  );
  const lackey = headers.find((line) => /\bimage[ _-]?file\b/i.test(line) && /\bname\b/i.test(line));
  if (lackey !== undefined)
    return /\bLOTR(V\d|\d\d)/i.test(head) || /twilight/i.test(lackey) ? 'lackey' : null;
  if (/(^|[{,])[ \t]*"?\d+_\d+"?\s*:\s*\{/m.test(head)) return 'gemp';
  const isOwned = (line: string): boolean => /\b(count|quantity|qty|copies|owned)\b/i.test(line);
  const isTable = headers.some((line) => LOTR_COLUMN.test(line) && !isOwned(line) && !/[{[]/.test(line));
  return isTable && /\b\d{1,2}[CURPS]\d{1,3}\b/.test(head) ? 'ids' : null;
}
