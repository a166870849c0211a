import type { MatchSummary, MatchView } from '#shared/calls/play.ts';
import { fileName } from '#shared/core/paths.ts';
import { awaited, moversOf } from '#shared/play/match.ts';
import { newestOf } from '#shared/play/package/package.ts';
import { missingPictures } from '#shared/play/package/pictures.ts';
import type { Store } from '../../store/store.ts';
import { fileOfCopy, pathsOfCopy } from '../packages/copy-store.ts';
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
    missingPictures: picturesLacking(store, match),
    settings,
    steps: stepsOf(store, id),
    turn,
    positionId,
    position,
    awaited: awaited(position, choices),
  };
}

function picturesLacking(store: Store, { copyId, edition }: StoredMatch): string[] {
  const { stylesheet } = edition.resources;
  if (stylesheet === undefined) return [];
  // Of the other files, only the names matter.
  const files = new Map<string, Uint8Array>(
    pathsOfCopy(store, copyId).map((path) => [path, new Uint8Array()]),
  );
  files.set(stylesheet, fileOfCopy(store, copyId, stylesheet) ?? new Uint8Array());
  return missingPictures(files).map(fileName);
}
