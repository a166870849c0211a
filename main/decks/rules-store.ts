import type { CardGame } from '#shared/cards/card-game.ts';
import { listed } from '#shared/core/words.ts';
import { type DeckFormat, findFormat, formatsOf } from '#shared/decks/legality/deck-formats.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

export function ownFormats(store: Store, cardGameId: string): DeckFormat[] {
  return store
    .all<{ content: string }>(
      'SELECT content FROM deck_rules WHERE card_game_id = ? ORDER BY position',
      cardGameId,
    )
    .map(({ content }) => JSON.parse(content) as DeckFormat);
}

export function allFormats(store: Store, game: CardGame): DeckFormat[] {
  return formatsOf(game, ownFormats(store, game.id));
}

/** By its code or its whole name. */
export function requireFormat(formats: readonly DeckFormat[], typed: string): DeckFormat {
  const codes = formats.map(({ code }) => code);
  return (
    findFormat(formats, typed) ??
    refuse('unknown-format', `There is no format “${typed}”. The formats are ${listed(codes, codes.length)}.`)
  );
}

export function putOwnFormat(store: Store, cardGameId: string, format: DeckFormat): void {
  store.run(
    `INSERT INTO deck_rules (card_game_id, code, position, content)
     VALUES (?, ?, (SELECT coalesce(max(position), 0) + 1 FROM deck_rules), ?)
     ON CONFLICT DO UPDATE SET content = excluded.content`,
    cardGameId,
    format.code,
    JSON.stringify(format),
  );
}

export function dropOwnFormat(store: Store, cardGameId: string, code: string): void {
  store.run('DELETE FROM deck_rules WHERE card_game_id = ? AND code = ?', cardGameId, code);
}
