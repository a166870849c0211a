import type { MatchSummary, MatchView } from '#shared/calls/play.ts';
import { awaited, moversOf } from '#shared/play/match.ts';
import { newestOf } from '#shared/play/package/package.ts';
import type { Store } from '../../store/store.ts';
import { findPackage } from '../packages/store.ts';
import { stepsOf, type StoredMatch } from './store.ts';

export function matchSummary({
  id,
  packageId,
  edition,
  turn,
  position,
  playedAt,
}: StoredMatch): MatchSummary {
  const { title, roles } = edition;
  return { id, packageId, title, roles, turn, movers: moversOf(position), goals: position.goals, playedAt };
}

export function matchView(store: Store, match: StoredMatch): MatchView {
  const { id, packageId, edition, settings, turn, positionId, position, choices } = match;
  const newest = newestOf(findPackage(store, packageId)?.editions ?? [edition]).version;
  return {
    id,
    packageId,
    edition,
    newerVersion: newest > edition.version ? newest : null,
    settings,
    steps: stepsOf(store, id),
    turn,
    positionId,
    position,
    awaited: awaited(position, choices),
  };
}
