import { type Choices, moversOf, type Position, type Settings, type Turn } from '#shared/play/match.ts';
import { type Editions, newestOf } from '#shared/play/package/package.ts';
import { refuse } from '../../core/refusal.ts';
import { notInBin } from '../../library/bin.ts';
import type { Store } from '../../store/store.ts';
import type { Playable } from '../packages/rulesheet.ts';

/** A match at the position where it stands. */
export interface StoredMatch extends Playable {
  id: number;
  settings: Settings;
  turn: number;
  choices: Choices;
  positionId: number;
  position: Position;
  playedAt: number;
}

type Json = 'settings' | 'choices' | 'position';
type Row = Omit<StoredMatch, Json | 'edition'> & Record<Json | 'editions', string> & { version: number };

const SELECT = `SELECT m.id, package_id AS packageId, copy_id AS copyId, version, editions, settings, m.turn, choices,
  p.id AS positionId, position, played_at AS playedAt
  FROM matches m JOIN package_copies c ON c.id = copy_id JOIN match_positions p ON p.match_id = m.id AND p.turn = m.turn
  WHERE ${notInBin('matches', 'm.id')}`;

/** The one played last comes first. */
export function listMatches(store: Store): StoredMatch[] {
  return store.all<Row>(`${SELECT} ORDER BY played_at DESC, m.id DESC`).map(fromRow);
}

export function findMatch(store: Store, id: number): StoredMatch | undefined {
  return store.all<Row>(`${SELECT} AND m.id = ?`, id).map(fromRow)[0];
}

export function requireMatch(store: Store, id: number): StoredMatch {
  return findMatch(store, id) ?? refuse('not-found', 'This match is not in the library.');
}

export function lastSettings(store: Store, packageId: string): Settings | undefined {
  const sql = 'SELECT settings FROM matches WHERE package_id = ? ORDER BY id DESC LIMIT 1';
  return store
    .all<{ settings: string }>(sql, packageId)
    .map(({ settings }) => JSON.parse(settings) as Settings)[0];
}

export function stepsOf(store: Store, id: number): Turn[] {
  const sql = 'SELECT step FROM match_positions WHERE match_id = ? ORDER BY turn';
  return store.all<{ step: string }>(sql, id).map(({ step }) => JSON.parse(step) as Turn);
}

export function positionAt(store: Store, id: number, turn: number): Position | undefined {
  const sql = 'SELECT position FROM match_positions WHERE match_id = ? AND turn = ?';
  return store
    .all<{ position: string }>(sql, id, turn)
    .map(({ position }) => JSON.parse(position) as Position)[0];
}

export function addMatch(
  store: Store,
  { packageId, copyId, edition }: Playable,
  settings: Settings,
  start: Position,
): number {
  const { lastInsertRowid } = store.run(
    `INSERT INTO matches (package_id, copy_id, version, settings, turn, choices, played_at) VALUES (?, ?, ?, ?, 0, '[]', 0)`,
    packageId,
    copyId,
    edition.version,
    JSON.stringify(settings),
  );
  putPosition(store, Number(lastInsertRowid), 0, [], start);
  return Number(lastInsertRowid);
}

/** Makes this the match's last position, in place of any that were undone. */
export function putPosition(
  store: Store,
  id: number,
  turn: number,
  moves: string[],
  position: Position,
): void {
  const step: Turn = { moves, movers: moversOf(position) };
  store.run('DELETE FROM match_positions WHERE match_id = ? AND turn >= ?', id, turn);
  store.run(
    'INSERT INTO match_positions (match_id, turn, step, position) VALUES (?, ?, ?, ?)',
    id,
    turn,
    JSON.stringify(step),
    JSON.stringify(position),
  );
  putTurn(store, id, turn, []);
}

export function putTurn(store: Store, id: number, turn: number, choices: Choices): void {
  const sql = 'UPDATE matches SET turn = ?, choices = ?, played_at = ? WHERE id = ?';
  store.run(sql, turn, JSON.stringify(choices), Date.now(), id);
}

export function putSettings(store: Store, id: number, settings: Settings): void {
  store.run('UPDATE matches SET settings = ? WHERE id = ?', JSON.stringify(settings), id);
}

function fromRow({ editions, version, settings, choices, position, ...rest }: Row): StoredMatch {
  const all = JSON.parse(editions) as Editions;
  return {
    ...rest,
    edition: all.find((edition) => edition.version === version) ?? newestOf(all),
    settings: JSON.parse(settings) as Settings,
    choices: JSON.parse(choices) as Choices,
    position: JSON.parse(position) as Position,
  };
}
