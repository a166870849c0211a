// What Ctrl+K finds in the library.
import type { Finding } from '#shared/calls/library.ts';
import { bestMatches } from '#shared/core/ranking.ts';
import type { Job } from '../core/job.ts';
import { itemsOf } from './kinds.ts';

const MOST_FOUND = 30;

export const listFindableJob: Job<null, Finding[]> = {
  name: 'list-findable',
  run: async (context) =>
    (await context.parts('kinds')).flatMap((kind) =>
      itemsOf(context, kind).map(({ title, detail, route, ownWindow }) => ({
        title,
        detail,
        label: (kind.heading ?? kind.title).replace(/s$/, ''),
        tool: route.tool,
        action: { route, ownWindow },
      })),
    ),
};

export const findAnythingJob: Job<string, Finding[]> = {
  name: 'find-anything',
  run: async (context, query) => {
    const findings = (await context.parts('finders')).flatMap((find) => find(context, query));
    return bestMatches(query, findings, MOST_FOUND);
  },
};
