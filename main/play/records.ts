import type { Records } from '../core/feature.ts';
import { jsonRecord } from '../core/records.ts';
import { listMatches, stepsOf } from './matches/store.ts';

export const records: Records = ({ store }) =>
  jsonRecord(
    ['Matches.json'],
    listMatches(store).map(({ id, packageId, edition, settings, turn, position, playedAt }) => ({
      package: packageId,
      gameName: edition.title,
      version: edition.version,
      roles: edition.roles,
      seats: settings.seats,
      playedAt: new Date(playedAt).toISOString(),
      moves: stepsOf(store, id)
        .slice(1, turn + 1)
        .map(({ moves }) => moves),
      goals: position.goals,
      state: position.facts,
    })),
  );
