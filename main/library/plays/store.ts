import { GAME_KIND } from '#shared/library/game.ts';
import {
  dateAndTime,
  EMPTY_PLAY,
  EMPTY_SEAT,
  type Play,
  PLAY_KIND,
  type PlayChanges,
  type PlayDetails,
  type Seat,
} from '#shared/library/play.ts';
import { refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { notInBin } from '../bin.ts';
import { requireGame } from '../games/store.ts';
import { requirePlayer } from '../players/store.ts';
import { NEW_STAMP } from './stamp.ts';

/** Without a date it is played now. */
export type NewPlay = Pick<PlayDetails, 'gameId'> & PlayChanges;

/** SQL: the play `p` is not in the Bin. */
export const IS_KEPT = notInBin(PLAY_KIND, 'CAST(p.id AS TEXT)');

const flag = (column: string): string => `json(iif(${column}, 'true', 'false'))`;

const SEATS = `SELECT json_group_array(json_object(
    'playerId', CAST(player_id AS TEXT), 'name', coalesce(w.name, guest_name), 'colour', coalesce(s.colour, w.colour),
    'score', score, 'rank', rank, 'tieBreaker', tie_breaker, 'isWinner', ${flag('is_winner')}, 'team', team, 'role', role,
    'isFirst', ${flag('is_first')}, 'isNew', ${flag('is_new')},
    'deck', iif(deck_name IS NULL, NULL, json_object('id', deck_id, 'name', deck_name)), 'categories', json(categories)
  ) ORDER BY position)
  FROM play_seats s LEFT JOIN players w ON w.id = player_id WHERE play_id = p.id`;

const PLAY = `json_object(
  'id', CAST(p.id AS TEXT), 'gameId', game_id, 'gameTitle', (SELECT title FROM games WHERE id = game_id),
  'date', date, 'time', time, 'minutes', minutes, 'location', location, 'outcome', outcome,
  'lowestWins', ${flag('lowest_wins')}, 'isCounted', ${flag('is_counted')}, 'expansions', json(expansions),
  'scenario', scenario, 'notes', notes, 'setup', json(setup), 'photos', json(photos), 'source', source,
  'seats', json((${SEATS})))`;

/** The plays `p` outside the Bin that meet a condition in SQL, which may go on with ORDER BY and LIMIT. */
export function playsWhere(store: Store, condition: string, ...values: (string | number)[]): Play[] {
  return store
    .all<{ play: string }>(
      `SELECT ${PLAY} AS play FROM play_log p WHERE ${IS_KEPT} AND ${condition}`,
      ...values,
    )
    .map(({ play }) => JSON.parse(play) as Play);
}

export function findPlay(store: Store, id: string): Play | undefined {
  return playsWhere(store, 'p.id = ?', id)[0];
}

export function requirePlay(store: Store, id: string): Play {
  return findPlay(store, id) ?? refuse('not-found', 'This play has been removed.');
}

/** Newest first, of all games or of one. */
export function recentPlays(store: Store, most: number, gameId?: string): Play[] {
  const [condition, ...values] = gameId === undefined ? ['1'] : ['game_id = ?', gameId];
  const newest = 'ORDER BY date DESC, time DESC, p.id DESC';
  const ids = `SELECT id FROM play_log p WHERE ${condition} AND ${IS_KEPT} ${newest} LIMIT ?`;
  return playsWhere(store, `p.id IN (${ids}) ${newest}`, ...values, most);
}

/** The id of the play that an import knows by this, even if it is in the Bin. */
export function playWithSource(store: Store, source: string): string | undefined {
  return store.get<{ id: string }>('SELECT CAST(id AS TEXT) AS id FROM play_log WHERE source = ?', source)
    ?.id;
}

/** Returns its id. */
export function addPlay(store: Store, { seats = [], ...details }: NewPlay): string {
  const now = details.date === undefined ? dateAndTime(Date.now()) : { date: details.date };
  const { lastInsertRowid } = store.run(
    `INSERT INTO play_log (game_id, date, time, minutes, location, outcome, lowest_wins, is_counted, scenario, notes,
       expansions, photos, setup, source)
     VALUES (:gameId, :date, :time, :minutes, :location, :outcome, :lowestWins, :isCounted, :scenario, :notes,
       :expansions, :photos, :setup, coalesce(:source, 'sideboard:' || lower(hex(randomblob(8)))))`,
    toRow(store, { ...EMPTY_PLAY, ...now, ...given(details) }),
  );
  const id = String(lastInsertRowid);
  addSeats(store, id, seats);
  return id;
}

/** `seats`, if given, replace all of the play's. */
export function updatePlay(store: Store, id: string, { seats, ...changes }: PlayChanges): void {
  store.run(
    `UPDATE play_log SET game_id = :gameId, date = :date, time = :time, minutes = :minutes, location = :location,
       outcome = :outcome, lowest_wins = :lowestWins, is_counted = :isCounted, scenario = :scenario, notes = :notes,
       expansions = :expansions, photos = :photos, setup = :setup, source = coalesce(:source, source),
       stamp = ${NEW_STAMP}
     WHERE id = :id`,
    { ...toRow(store, { ...requirePlay(store, id), ...given(changes) }), id },
  );
  if (!seats) return;
  store.run('DELETE FROM play_seats WHERE play_id = ?', id);
  addSeats(store, id, seats);
}

function toRow(store: Store, play: PlayDetails): Record<string, string | number | null> {
  const { date, time, minutes, outcome, notes, source } = play;
  return {
    date,
    time,
    minutes,
    outcome,
    notes,
    source,
    gameId: playedGame(store, play.gameId),
    location: play.location.trim(),
    scenario: play.scenario.trim(),
    lowestWins: Number(play.lowestWins),
    isCounted: Number(play.isCounted),
    expansions: JSON.stringify(play.expansions),
    photos: JSON.stringify(play.photos),
    setup: play.setup && JSON.stringify(play.setup),
  };
}

/** A game that is played comes out of the Bin. Returns its id. */
export function playedGame(store: Store, gameId: string): string {
  const { id } = requireGame(store, gameId);
  const { changes } = store.run('DELETE FROM bin WHERE kind = ? AND item_id = ?', GAME_KIND, id);
  if (changes > 0) store.touch(['bin', 'games']);
  return id;
}

function addSeats(store: Store, playId: string, seats: readonly Partial<Seat>[]): void {
  const seated = new Set<string>();
  for (const [position, part] of seats.entries()) {
    const seat = { ...EMPTY_SEAT, ...given(part) };
    const player = seat.playerId === null ? null : requirePlayer(store, seat.playerId);
    if (player && seated.has(player.id))
      refuse(
        'same-player',
        `${player.name} has two seats in this play. Choose someone else for one of them.`,
      );
    if (player) seated.add(player.id);
    store.run(
      `INSERT INTO play_seats (play_id, position, player_id, guest_name, colour, score, rank, tie_breaker, is_winner,
         team, role, is_first, is_new, deck_id, deck_name, categories)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      playId,
      position,
      player?.id ?? null,
      player ? '' : seat.name.trim(),
      seat.colour,
      seat.score,
      seat.rank,
      seat.tieBreaker,
      Number(seat.isWinner),
      seat.team.trim(),
      seat.role.trim(),
      Number(seat.isFirst),
      Number(seat.isNew),
      seat.deck?.id ?? null,
      seat.deck?.name ?? null,
      JSON.stringify(seat.categories),
    );
  }
}

/** Without the fields that are there but undefined, which would overwrite others when spread. */
function given<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
