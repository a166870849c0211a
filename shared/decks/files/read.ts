import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { fileStem } from '../../core/paths.ts';
import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { grouped } from '../../core/words.ts';
import { readDck } from '../dck/read.ts';
import { lotrDialect } from '../lotr/dialect.ts';
import { pageText, readStoredString } from '../lotr/gemp-read.ts';
import { readCod } from './cockatrice.ts';
import { readCsvListing } from './csv.ts';
import type { Dialect } from './dialect.ts';
import { type DeckFileKind, kindOfDeckFile } from './kinds.ts';
import { readDek } from './lackey.ts';
import type { DeckListing, NamedDeck } from './listing.ts';
import { magicDckAsList } from './magic-dck.ts';
import { readO8d } from './octgn.ts';
import { placeListing } from './place.ts';
import { plainDialect } from './plain-dialect.ts';
import { readTextListing } from './text-read.ts';

const MOST_LINES = 100_000;

/** Reads a deck of a game, in any format. One that does not state a name is named after its file. */
export function readDeckFile(
  source: Source,
  game: CardGame,
  kind = kindOfDeckFile(source),
): Reading<NamedDeck> {
  const name = fileStem(source.file);
  if (isLotr(game) && (kind === 'dck' || kind === 'magic-dck')) {
    const { value, problems } = readDck(source, game);
    return { value: value && { name, deck: value }, problems };
  }

  const log = new ProblemLog(source.file);
  const dialect = isLotr(game) ? lotrDialect(game) : plainDialect(game);
  const listing = readListing(kind, source.bytes, dialect, log);
  const deck = listing && placeListing(listing, dialect, log);
  const isRecognisablyEmpty =
    listing?.cards.length === 0 &&
    (kind !== 'text' ||
      listing.sections.has('ring-bearer') ||
      (listing.name !== undefined && listing.sections.size > 0));
  if (
    deck?.entries.length === 0 &&
    !isRecognisablyEmpty &&
    !deck.unplaced.some(({ id }) => game.get(id ?? ''))
  ) {
    const refusal = new ProblemLog(source.file);
    const what = isLotr(game) ? 'a Lord of the Rings card' : `a card of ${game.definition.title}`;
    return refusal.finish<NamedDeck>(refusal.error('not-a-deck', `No line of this names ${what}.`));
  }
  return log.finish(deck && { name: listing.name || name, deck });
}

function readListing(
  kind: DeckFileKind,
  bytes: Uint8Array,
  dialect: Dialect,
  log: ProblemLog,
): DeckListing | null {
  const { game } = dialect;
  if (kind === 'dek') return readDek(bytes, dialect, log);
  if (kind === 'cod') return readCod(bytes, dialect, log);
  if (kind === 'o8d') return readO8d(bytes, dialect, log);
  const text = decodeText(bytes);
  if (text.split(/\n+/, MOST_LINES + 1).length > MOST_LINES)
    return log.error(
      'limit',
      `This has more than ${grouped(MOST_LINES)} lines, which is the limit for a deck.`,
    );
  if (kind === 'csv') return readCsvListing(text, dialect, log);
  if (kind === 'text') return readTextListing(text, dialect, log);
  if (kind === 'magic-dck') return readTextListing(magicDckAsList(text), dialect, log);
  if (!isLotr(game))
    return log.error('other-game', `This is a Lord of the Rings deck, not one of ${game.definition.title}.`);
  return kind === 'gemp-string'
    ? readStoredString(text)
    : readTextListing(pageText(text, game), dialect, log);
}
