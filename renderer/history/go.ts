import type { Route } from '#shared/calls/routes.ts';
import { type FigureFilter, filterToPath } from '#shared/history/filter.ts';
import { historyRoutes } from '#shared/library/routes.ts';
import { currentRoute, navigate } from '../core/navigation.svelte.ts';

export type HistoryView = 'plays' | 'statistics' | 'players';

/** Where the user came from, for the ways back. */
export const trail: { overview: Route; statistics?: Route; playId?: string } = {
  overview: { tool: 'history', path: [] },
};

export function showView(view: HistoryView, filter: FigureFilter = {}): void {
  trail.statistics = undefined;
  navigate({ tool: 'history', path: [view, ...filterToPath(filter)] });
}

/** Opens the plays behind a figure of the statistics. */
export function showFigure(filter: FigureFilter): void {
  const from = currentRoute();
  showView('plays', { only: 'counted', ...filter });
  trail.statistics = from;
}

export function showPlay(playId: string | number): void {
  trail.playId = String(playId);
  navigate(historyRoutes.play(String(playId)));
}
