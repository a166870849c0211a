import { fileExtension } from '../../core/paths.ts';
import type { Source } from '../../core/problem.ts';
import { decodeHead } from '../../core/text.ts';
import { sniffRootName } from '../../core/xml/tree.ts';
import { looksLikeGempPage, looksLikeStoredString } from '../lotr/gemp-read.ts';
import { kindOfTable } from './csv.ts';
import { magicProgramOf } from './magic-dck.ts';
import { looksLikeList } from './text-read.ts';

export type DeckFileKind =
  'dck' | 'magic-dck' | 'dek' | 'cod' | 'o8d' | 'csv' | 'text' | 'gemp-string' | 'gemp-page';

const BY_EXTENSION: Partial<Record<string, DeckFileKind>> = {
  dck: 'dck',
  dek: 'dek',
  cod: 'cod',
  o8d: 'o8d',
  csv: 'csv',
  tsv: 'csv',
};

/** By content alone. */
export function recogniseDeckFile(bytes: Uint8Array): DeckFileKind | null {
  const head = decodeHead(bytes);
  const root = sniffRootName(bytes);
  if (root === 'cockatrice_deck') return 'cod';
  if (root === 'deck')
    return /<(superzone|meta)\b/i.test(head) ? 'dek' : /<deck\b[^<>]*\sgame=/i.test(head) ? 'o8d' : 'dck';
  if (magicProgramOf(head)) return 'magic-dck';
  if (head.includes('\0')) return null;
  if (looksLikeStoredString(head)) return 'gemp-string';
  if (looksLikeGempPage(head)) return 'gemp-page';
  const table = kindOfTable(head);
  if (table) return table === 'deck' ? 'csv' : null;
  return looksLikeList(head) ? 'text' : null;
}

export function kindOfDeckFile({ file, bytes }: Source): DeckFileKind {
  return recogniseDeckFile(bytes) ?? BY_EXTENSION[fileExtension(file)] ?? 'text';
}
