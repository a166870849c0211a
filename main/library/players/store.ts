// The people in the history. Seats point at them, so a new name shows in every play at once.
import { compareText } from '#shared/core/words.ts';
import { PLAY_KIND } from '#shared/library/play.ts';
import { nameKey, type Player, PLAYER_COLOURS } from '#shared/library/player.ts';
import { refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { notInBin } from '../bin.ts';

const SELECT = 'SELECT CAST(id AS TEXT) AS id, name, colour FROM players w';
const HAS_PLAYED = `EXISTS (
  SELECT 1 FROM play_seats s WHERE player_id = w.id AND ${notInBin(PLAY_KIND, 'CAST(s.play_id AS TEXT)')})`;

/** The id of a player who was merged gives the one that they became. */
export function findPlayer(store: Store, id: string): Player | undefined {
  return store.get(`${SELECT} WHERE w.id = (SELECT coalesce(merged_into, id) FROM players WHERE id = ?)`, id);
}

export function requirePlayer(store: Store, id: string): Player {
  return findPlayer(store, id) ?? refuse('not-found', 'There is no such player.');
}

/** By name. Someone is listed for as long as they have a play outside the Bin. */
export function listPlayers(store: Store): Player[] {
  return store.all<Player>(`${SELECT} WHERE ${HAS_PLAYED}`).sort((a, b) => compareText(a.name, b.name));
}

/** Those who are listed come first. */
export function playersNamed(store: Store, name: string): Player[] {
  return store.all(
    `${SELECT} WHERE name_key = ? AND merged_into IS NULL ORDER BY ${HAS_PLAYED} DESC, w.id`,
    nameKey(name),
  );
}

/** Makes a new person, even if another has that name. */
export function addPlayer(store: Store, name: string, colour?: number): Player {
  const { lastInsertRowid } = store.run(
    `INSERT INTO players (name, name_key, colour)
     VALUES (?, ?, coalesce(?, coalesce((SELECT max(id) FROM players), 0) % ${PLAYER_COLOURS} + 1))`,
    name.trim(),
    requireKey(name),
    colour ?? null,
  );
  return requirePlayer(store, String(lastInsertRowid));
}

export function findOrAddPlayer(store: Store, name: string, colour?: number): Player {
  return playersNamed(store, name)[0] ?? addPlayer(store, name, colour);
}

export function changePlayer(store: Store, id: string, changes: Partial<Omit<Player, 'id'>>): void {
  const player = { ...requirePlayer(store, id), ...changes };
  store.run(
    'UPDATE players SET name = ?, name_key = ?, colour = ? WHERE id = ?',
    player.name.trim(),
    requireKey(player.name),
    player.colour,
    player.id,
  );
}

function requireKey(name: string): string {
  return nameKey(name) || refuse('no-name', 'A player needs a name.');
}
