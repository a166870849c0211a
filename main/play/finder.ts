import type { Finding } from '#shared/calls/library.ts';
import { progressText } from '#shared/play/wording.ts';
import type { Finder } from '../core/feature.ts';
import { listMatches } from './matches/store.ts';
import { matchSummary } from './matches/views.ts';

/** The matches that can be resumed. */
export const finder: Finder = ({ store }) =>
  listMatches(store)
    .map(matchSummary)
    .filter(({ goals }) => goals === null)
    .map((match): Finding => ({
      title: match.title,
      detail: progressText(match),
      label: 'Match',
      tool: 'play',
      action: { route: { tool: 'play', path: ['matches', String(match.id)] }, ownWindow: false },
    }));
