import type { Card } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { baseOf, lotrPoolOf } from '../lotr/formats.ts';
import type { DeckFormat } from './deck-formats.ts';
import { judgeOf } from './standing.ts';

/** Whether some version of a card can be in a legal deck. */
export function isAllowed(card: Card, format: DeckFormat, game: CardGame): boolean {
  const standing = judgeOf(format, game)(card);
  return (standing === 'legal' || standing === 'restricted') && !isOffThePath(card, format, game);
}

/** What a player should know before adding a card, if anything. */
export function caveatOf(card: Card, format: DeckFormat, game: CardGame): string | undefined {
  const { name } = format;
  const standing = judgeOf(format, game)(card);
  if (standing === 'banned') return isLotr(game) ? `On the X-list of ${name}` : `Banned in ${name}`;
  if (!isAllowed(card, format, game)) return `Not played in ${name}`;
  if (standing === 'restricted') return isLotr(game) ? `On the R-list of ${name}` : `Restricted in ${name}`;
  const played = versionToPlay(card, format, game);
  if (played === card) return undefined;
  return `${name} uses the ${game.isPrinted(played) ? 'printed' : 'errata'} version`;
}

/** The version of a card that a format plays, which may be its errata version. */
export function versionToPlay(card: Card, format: DeckFormat, game: CardGame): Card {
  if (!isLotr(game)) return card;
  const own = game.get(card.id);
  return own ? lotrPoolOf(format, game).versionToPlay(own) : card;
}

function isOffThePath(card: Card, format: DeckFormat, game: CardGame): boolean {
  if (!isLotr(game)) return false;
  const own = game.get(card.id);
  const { sitePath, requiresMap } = baseOf(format, game);
  if (own?.type === 'Map') return !requiresMap;
  return own?.type === 'Site' && sitePath !== 'anyOneBlock' && own.block !== sitePath;
}
