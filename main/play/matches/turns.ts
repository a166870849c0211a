// Starting a match, and moving it on or back.
import { counted } from '#shared/core/words.ts';
import { awaited, jointMove, type Settings, usualSettings } from '#shared/play/match.ts';
import { roleName, spoken } from '#shared/play/notation.ts';
import { type Edition, newestOf } from '#shared/play/package/package.ts';
import { refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { type Playable, rulesheetOf } from '../packages/rulesheet.ts';
import { requirePackage } from '../packages/store.ts';
import { type ThreadPool, threadsFor } from '../threads/thread-pool.ts';
import {
  addMatch,
  findMatch,
  lastSettings,
  positionAt,
  putPosition,
  putSettings,
  putTurn,
  requireMatch,
  type StoredMatch,
} from './store.ts';

export interface MatchPosition {
  matchId: number;
  positionId: number;
}

export function threadsOf(store: Store, playable: Playable): ThreadPool {
  return threadsFor(rulesheetOf(store, playable));
}

export async function startMatch(
  store: Store,
  packageId: string,
  version?: number,
  given?: Settings,
): Promise<number> {
  const { id, copyId, editions } = requirePackage(store, packageId);
  const edition =
    editions.find((candidate) => candidate.version === (version ?? newestOf(editions).version)) ??
    refuse('not-found', `The game has no version ${version ?? ''}.`);
  const last = lastSettings(store, id);
  const settings =
    given ?? (last?.seats.length === edition.roles.length ? last : usualSettings(edition.roles.length));
  checkSeats(edition, settings);
  const playable = { packageId: id, copyId, edition };
  const start = await threadsOf(store, playable).referee.run('start', []);
  return store.write(['matches'], () => addMatch(store, playable, settings, start));
}

export function changeSettings(store: Store, matchId: number, settings: Settings): void {
  checkSeats(requireMatch(store, matchId).edition, settings);
  putSettings(store, matchId, settings);
}

function checkSeats({ roles }: Edition, { seats }: Settings): void {
  if (seats.length !== roles.length) refuse('bad-seats', `The game has ${counted(roles.length, 'role')}.`);
}

/** Undefined if the match has moved on since, as after a double click or a move in another window. */
export function matchAt(store: Store, { matchId, positionId }: MatchPosition): StoredMatch | undefined {
  const match = findMatch(store, matchId);
  return match?.positionId === positionId ? match : undefined;
}

/** Takes moves by role, and plays the turn once all are in. A role's first move for a turn stands. */
export async function handIn(
  store: Store,
  place: MatchPosition,
  moves: ReadonlyMap<number, string>,
): Promise<void> {
  const due = await store.write([], () => {
    const match = matchAt(store, place);
    if (!match) return null;
    const { position, edition } = match;
    for (const [role, move] of moves) {
      if (!position.legals[role]?.includes(move))
        refuse(
          'illegal-move',
          `${roleName(edition.roles[role] ?? 'Nobody')} cannot play “${spoken(move)}” now.`,
        );
    }
    const open = awaited(position, match.choices);
    const choices = edition.roles.map(
      (_, role) => (open.includes(role) ? moves.get(role) : match.choices[role]) ?? null,
    );
    const joint = jointMove(position, choices);
    // The last move is saved only with its outcome, so rules that fail on it leave the turn open.
    if (!joint) putTurn(store, match.id, match.turn, choices);
    return joint && { match, joint };
  });
  const next =
    due && (await threadsOf(store, due.match).referee.run('advance', [due.match.position.facts, due.joint]));
  await store.write(['matches'], () => {
    if (next && matchAt(store, place)) putPosition(store, place.matchId, due.match.turn + 1, due.joint, next);
  });
}

export function goTo(store: Store, matchId: number, turn: number): void {
  if (!positionAt(store, matchId, turn)) refuse('not-found', `The match has no move ${turn}.`);
  putTurn(store, matchId, turn, []);
}
