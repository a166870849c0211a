import type { LibraryItem } from '#shared/calls/library.ts';
import { pathParts } from '#shared/core/paths.ts';
import { counted } from '#shared/core/words.ts';
import { countIn } from '#shared/decks/deck.ts';
import type { StoredDeck } from './store.ts';

export function deckItem({ id, name, deck, path, cameFrom }: StoredDeck): LibraryItem {
  const file = path ?? cameFrom;
  // The folder tells two decks of one name apart.
  const place = file === null ? 'in the library only' : pathParts(file).slice(-2).join('/');
  const size = counted(countIn(deck, 'free-peoples') + countIn(deck, 'shadow'), 'card');
  return {
    kind: 'decks',
    id,
    title: name,
    detail: `${size} · ${place}`,
    route: { tool: 'decks', path: [id] },
    ownWindow: true,
  };
}
