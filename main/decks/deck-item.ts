import type { LibraryItem } from '#shared/calls/library.ts';
import { pathParts } from '#shared/core/paths.ts';
import { counted } from '#shared/core/words.ts';
import { deckSize } from '#shared/decks/deck.ts';
import { deckWindow } from '#shared/decks/routes.ts';
import type { StoredDeck } from './store.ts';

export function deckItem({ id, name, cardGameId, deck, path, cameFrom }: StoredDeck): LibraryItem {
  const file = path ?? cameFrom;
  // The folder tells two decks of one name apart.
  const place = file === null ? 'in the library only' : pathParts(file).slice(-2).join('/');
  const size = counted(deckSize(deck, cardGameId), 'card');
  return { kind: 'decks', id, title: name, detail: `${size} · ${place}`, ...deckWindow(id) };
}
