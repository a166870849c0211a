import { fileExtension, fileStem } from '../../core/paths.ts';
import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { decodeHead, decodeText } from '../../core/text.ts';
import { sniffRootName } from '../../core/xml/tree.ts';
import type { CardIndex } from '../card-index.ts';
import { magicProgramOf } from '../dck/document.ts';
import { readDck } from '../dck/read.ts';
import { kindOfTable, readCsvListing } from './csv.ts';
import { looksLikeGempPage, looksLikeStoredString, pageText, readStoredString } from './gemp.ts';
import { readDek } from './lackey.ts';
import type { Listing, NamedDeck } from './listing.ts';
import { placeListing } from './place.ts';
import { looksLikeList, readTextListing } from './text-read.ts';

export type DeckFileKind = 'dck' | 'dek' | 'csv' | 'text' | 'gemp-string' | 'gemp-page';

const BY_EXTENSION: Partial<Record<string, DeckFileKind>> = {
  dck: 'dck',
  dek: 'dek',
  csv: 'csv',
  tsv: 'csv',
};

/** By content alone. Magic decks count as `dck`, whose reader says what they are. */
export function recogniseDeckFile(bytes: Uint8Array): DeckFileKind | null {
  const head = decodeHead(bytes);
  if (sniffRootName(bytes) === 'deck') return /<(superzone|meta)\b/i.test(head) ? 'dek' : 'dck';
  if (magicProgramOf(head)) return 'dck';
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

/** Reads a deck in any format. One that does not state a name is named after its file. */
export function readDeckFile(
  source: Source,
  cards: CardIndex,
  kind = kindOfDeckFile(source),
): Reading<NamedDeck> {
  const name = fileStem(source.file);
  if (kind === 'dck') {
    const { value, problems } = readDck(source, cards);
    return { value: value && { name, deck: value }, problems };
  }

  const log = new ProblemLog(source.file);
  const listing = readListing(kind, source.bytes, cards, log);
  const deck = listing && placeListing(listing, cards, log);
  const isRecognisablyEmpty = listing?.cards.length === 0 && (kind !== 'text' || listing.statesBearer);
  if (
    deck?.entries.length === 0 &&
    !isRecognisablyEmpty &&
    !deck.unplaced.some(({ id }) => cards.get(id ?? ''))
  ) {
    const refusal = new ProblemLog(source.file);
    return refusal.finish<NamedDeck>(
      refusal.error('not-a-deck', 'No line of this names a Lord of the Rings card.'),
    );
  }
  return log.finish(deck && { name: listing.name || name, deck });
}

function readListing(
  kind: Exclude<DeckFileKind, 'dck'>,
  bytes: Uint8Array,
  cards: CardIndex,
  log: ProblemLog,
): Listing | null {
  switch (kind) {
    case 'dek':
      return readDek(bytes, log);
    case 'csv':
      return readCsvListing(decodeText(bytes), log);
    case 'gemp-string':
      return readStoredString(decodeText(bytes));
    case 'gemp-page':
      return readTextListing(pageText(decodeText(bytes), cards), cards, log);
    case 'text':
      return readTextListing(decodeText(bytes), cards, log);
  }
}
