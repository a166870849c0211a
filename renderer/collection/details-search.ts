// What a game's cards do not say: a lot's details, such as its binder, and cards that are kept as typed.
import type { Details } from '#shared/cards/search/search-index.ts';
import { shownCode } from '#shared/collection/card-words.ts';
import { fold } from '#shared/core/fold.ts';
import type { HeldRow } from './held-cards.svelte.ts';

export interface DetailsIndex {
  /** Of the cards that the game knows, for its search. */
  known: Details;
  /** `text` is folded, with a space before each word. */
  typed: { id: string; text: string }[];
}

export function indexDetails(rows: readonly HeldRow[], isTyped: (id: string) => boolean): DetailsIndex {
  const { typed = [], known = [] } = Object.groupBy(rows, ({ id }) => (isTyped(id) ? 'typed' : 'known'));
  return {
    known: new Map(known.map(({ id, summary }) => [id, summary])),
    typed: typed.map(({ id, words: { code, name }, summary }) => ({
      id,
      text: ` ${fold(`${shownCode(code)} ${name} ${summary}`)}`,
    })),
  };
}

/** Each word begins one of the card's details or of its name. */
export function findTyped({ typed }: DetailsIndex, words: readonly string[]): string[] {
  const spaced = words.map((word) => ` ${word}`);
  return typed.filter(({ text }) => spaced.every((word) => text.includes(word))).map(({ id }) => id);
}
