import type { CardGame } from './card-game.ts';
import { gameOf } from './game-data.ts';
import { GameBuilder } from './import/game-builder.ts';

export interface PlainCard {
  id: string;
  name: string;
  set: string;
  number: string;
  /** By their headings, from which their kinds and roles are guessed. */
  fields: Record<string, string>;
}

/** Any list of cards as a game, so that it can be searched and shown like one. It is not stored. */
export function plainGame(
  { id, title, sets }: { id: string; title: string; sets: readonly { id: string; name: string }[] },
  cards: readonly PlainCard[],
): CardGame {
  const builder = new GameBuilder();
  builder.known.set('Name', { role: 'name' }).set('Set', { role: 'set' }).set('Number', { role: 'number' });
  for (const card of cards) {
    builder.add(
      card.id,
      Object.entries({ ...card.fields, Name: card.name, Set: card.set, Number: card.number }),
    );
  }
  return gameOf(
    builder.finish({ id, title, sets: sets.map((set) => ({ abbreviation: '', block: '', ...set })) }),
  );
}
