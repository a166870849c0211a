import type { CardGame } from '../cards/card-game.ts';
import { encodeText } from '../core/text.ts';
import type { Deck } from './deck.ts';
import { readDeckFile } from './files/read.ts';

/** A deck that comes with a game. */
export interface Starter {
  id: string;
  name: string;
  /** The id of its set, or empty. */
  set: string;
  edition: 'box' | 'Gemp';
  deck: Deck;
}

/** The decks in a game's definition. A plugin may hold one deck in two formats, which is listed once. */
export function startersIn(game: CardGame): Starter[] {
  const starters = game.definition.starters.flatMap(({ id, name, fileName, text }): Starter[] => {
    const { value } = readDeckFile({ file: fileName, bytes: encodeText(text) }, game);
    return value ? [{ id, name, set: '', edition: 'box', deck: value.deck }] : [];
  });
  return [...Map.groupBy(starters, ({ name }) => name).values()].flatMap(([first]) => first ?? []);
}
