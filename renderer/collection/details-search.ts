// What a game's search cannot answer: a lot's details, such as its binder, and cards that are kept as typed.
import { foldWords } from '#shared/core/fold.ts';
import type { HeldRow } from './held-cards.svelte.ts';

/** Many cards share their details, which are then compared only once. */
export interface DetailsIndex {
  byDetails: Map<string, HeldRow[]>;
  typed: HeldRow[];
}

export function indexDetails(rows: readonly HeldRow[], isTyped: (id: string) => boolean): DetailsIndex {
  const { typed = [], known = [] } = Object.groupBy(rows, ({ id }) => (isTyped(id) ? 'typed' : 'known'));
  return { typed, byDetails: Map.groupBy(known, ({ foldedDetails }) => foldedDetails) };
}

/** Each word begins one of the card's details or of its name. A letter alone would find every card with details. */
export function findByDetails({ byDetails, typed }: DetailsIndex, query: string): string[] {
  const words = foldWords(query).map((word) => ` ${word}`);
  const ids = typed
    .filter((row) => words.every((word) => row.foldedName.includes(word) || row.foldedDetails.includes(word)))
    .map(({ id }) => id);
  if (/^[a-z\d]$/i.test(query.trim())) return ids;
  for (const [details, rows] of byDetails) {
    const others = words.filter((word) => !details.includes(word));
    if (others.length === words.length) continue;
    for (const row of rows) if (others.every((word) => row.foldedName.includes(word))) ids.push(row.id);
  }
  return ids;
}
