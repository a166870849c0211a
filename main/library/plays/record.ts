// A game's or a deck's record in short, for the pages of other tools.
import type { PlayTotals } from '#shared/library/play.ts';
import type { Store } from '../../store/store.ts';
import { IS_KEPT } from './store.ts';

const IS_DECIDED = `(outcome IN ('won', 'lost') OR EXISTS (SELECT 1 FROM play_seats WHERE play_id = p.id AND is_winner))`;

/** Over its counted plays. Wins and losses are those of the table against the game. */
export function totalsOfGame(store: Store, gameId: string): PlayTotals {
  return totals(store, "outcome = 'won'", "outcome = 'lost'", 'play_log p WHERE game_id = ?', gameId);
}

/** Over the counted plays in which it was used. */
export function totalsOfDeck(store: Store, deckId: string): PlayTotals {
  const from = 'play_seats s JOIN play_log p ON p.id = s.play_id WHERE deck_id = ?';
  return totals(store, 's.is_winner', `NOT s.is_winner AND ${IS_DECIDED}`, from, deckId);
}

function totals(store: Store, won: string, lost: string, from: string, id: string): PlayTotals {
  const sql = `SELECT count(*) AS plays, total(${won}) AS wins, total(${lost}) AS losses, max(date) AS lastPlayed
    FROM ${from} AND is_counted AND ${IS_KEPT}`;
  return store.get<PlayTotals>(sql, id) ?? { plays: 0, wins: 0, losses: 0, lastPlayed: null };
}
