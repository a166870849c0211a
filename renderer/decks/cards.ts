import type { Edition } from '#shared/calls/builder.ts';
import { readCardTables } from '#shared/decks/card-tables.ts';
import { type CardTexts, NO_TEXTS } from '#shared/decks/card-text/card-text.ts';
import { call } from '../core/bridge.ts';

/** The catalogue. It stays the same object until a card list changes it. */
export const loadCards = keepLatest((have) => call('decks:cards', { have }), readCardTables);

export const loadTexts = keepLatest(
  (have) => call('decks:card-texts', { have }),
  (pairs): CardTexts => (pairs.length > 0 ? new Map(pairs) : NO_TEXTS),
);

/** Asks main each time, but fetches and reads each edition only once. */
function keepLatest<Content, Value>(
  ask: (have: string | undefined) => Promise<Edition<Content> | null>,
  read: (content: Content) => Value,
): () => Promise<Value> {
  let latest: { edition: string; value: Value } | undefined;
  return async () => {
    const answer = await ask(latest?.edition);
    if (answer && answer.edition !== latest?.edition)
      latest = { edition: answer.edition, value: read(answer.content) };
    if (!latest) throw new Error('Main sent no first edition');
    return latest.value;
  };
}
