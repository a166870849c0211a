// The computer as a player and as an adviser. It sees the position, and never a move that is handed in.
import type { Hint } from '#shared/calls/play.ts';
import { awaited } from '#shared/play/match.ts';
import { bestMove, expectedScore, type SearchResult } from '#shared/play/search/result.ts';
import type { Store } from '../../store/store.ts';
import { requireMatch, type StoredMatch } from './store.ts';
import { threadsOf, handIn, matchAt, type MatchPosition } from './turns.ts';

interface Thought {
  store: Store;
  matchId: number;
  positionId: number;
  stop: AbortController;
  isDropped: boolean;
  result: Promise<SearchResult>;
}

const thoughts = new Set<Thought>();

/** False if the search was dropped, so that the move is still to be made. */
export async function think(store: Store, place: MatchPosition): Promise<boolean> {
  const match = matchAt(store, place);
  if (!match || match.position.goals) return true;
  const { legals } = match.position;
  const hasChoice = computersOf(match).some((role) => (legals[role]?.length ?? 0) > 1);
  const result = hasChoice ? await searchAt(store, match) : undefined;
  // A person may have taken a seat over in the meantime.
  const now = matchAt(store, place);
  if (!now) return true;
  if (result === null) return false;
  const moveOf = (role: number): string => (result ? bestMove(result, role).move : (legals[role]?.[0] ?? ''));
  const roles = computersOf(now).filter((role) => computersOf(match).includes(role));
  await handIn(store, place, new Map(roles.map((role) => [role, moveOf(role)])));
  return true;
}

/** Null if the game is over, or the search was dropped. */
export async function hint(store: Store, matchId: number, role: number): Promise<Hint | null> {
  const match = requireMatch(store, matchId);
  const result = match.position.legals[role] && (await searchAt(store, match));
  if (!result) return null;
  const best = bestMove(result, role);
  return {
    move: best.move,
    score: Math.round(expectedScore(best)),
    isProven: best.proven !== null,
    playouts: result.playouts,
  };
}

export function stopThinking(store: Store, matchId: number, { andMove }: { andMove: boolean }): void {
  for (const thought of thoughts) {
    if (thought.store !== store || thought.matchId !== matchId) continue;
    thought.isDropped ||= !andMove;
    thought.stop.abort();
  }
}

function computersOf({ position, choices, settings }: StoredMatch): number[] {
  return awaited(position, choices).filter((role) => settings.seats[role] === 'computer');
}

/** One search serves all who ask about a position at once, such as two windows. Null if it was dropped. */
async function searchAt(store: Store, match: StoredMatch): Promise<SearchResult | null> {
  const { id: matchId, positionId, position, settings } = match;
  let thought = [...thoughts].find(
    (other) => other.store === store && other.positionId === positionId && !other.isDropped,
  );
  if (!thought) {
    // A hint that is still being worked out for an earlier position must not hold the threads.
    stopThinking(store, matchId, { andMove: false });
    const stop = new AbortController();
    const result = threadsOf(store, match).search(position.facts, settings.thinkingSeconds * 1000, stop);
    thought = { store, matchId, positionId, stop, isDropped: false, result };
    thoughts.add(thought);
  }
  try {
    const result = await thought.result;
    return thought.isDropped ? null : result;
  } finally {
    thoughts.delete(thought);
  }
}
