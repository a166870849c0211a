import type { MatchSummary } from '../calls/play.ts';
import { counted, listed } from '../core/words.ts';
import { winnersOf } from './match.ts';
import { roleName } from './notation.ts';
import { BEST_SCORE } from './search/result.ts';

export function playersText(count: number): string {
  return counted(count, 'player');
}

export function namesOf(roles: readonly string[], which: readonly number[]): string {
  return listed(which.map((role) => roleName(roles[role] ?? '')));
}

/** `Red to move · 12 moves`. */
export function progressText({ roles, goals, movers, turn }: MatchSummary): string {
  const state = goals ? outcomeText(roles, goals) : movers.length > 0 && `${namesOf(roles, movers)} to move`;
  return [state, counted(turn, 'move')].filter(Boolean).join(' · ');
}

/** `Red wins`, `A draw`, `Solved`. */
export function outcomeText(roles: readonly string[], goals: readonly number[]): string {
  const [first = 0] = goals;
  if (goals.length === 1) return first >= BEST_SCORE ? 'Solved' : `Finished with ${counted(first, 'point')}`;
  const winners = winnersOf(goals);
  if (winners.length === 0) return first >= BEST_SCORE ? 'Everyone wins' : 'A draw';
  return `${namesOf(roles, winners)} ${winners.length === 1 ? 'wins' : 'win'}`;
}
