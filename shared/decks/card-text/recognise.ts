import { decodeHead } from '../../core/text.ts';

/** A Lackey-style list has a column of picture names. Gemp's files are keyed by ids such as `1_89`. */
export function kindOfCardList(bytes: Uint8Array): 'lackey' | 'gemp' | null {
  const head = decodeHead(bytes);
  const isHeader = (line: string): boolean =>
    /\bimage[ _-]?file\b/i.test(line) && /\bname\b/i.test(line) && /\btext\b/i.test(line);
  if (head.split(/[\r\n]+/, 20).some(isHeader)) return 'lackey';
  return /(^|[{,])[ \t]*"?\d+_\d+"?\s*:\s*\{/m.test(head) ? 'gemp' : null;
}
