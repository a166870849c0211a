import { parseRoute, type Route } from '#shared/calls/routes.ts';
import { call } from './bridge.ts';

/** The home window has the rail. Any other window belongs to the one tool that it was opened for. */
export const isHome = location.search === '?home';

let route = $state.raw<Route>(parseRoute(location.hash.slice(1)) ?? { tool: 'library', path: [] });

export function currentRoute(): Route {
  return route;
}

export function navigate(to: Route): void {
  if (!isHome && to.tool !== route.tool) {
    void call('shell:show', { route: to, ownWindow: false });
    return;
  }
  route = to;
  if (isHome) void call('shell:navigated', { route: to });
}

/** Goes to a place here, or in a window of its own if it wants one. */
export function show(place: { route: Route; ownWindow: boolean }): void {
  if (place.ownWindow) void call('shell:show', { route: place.route, ownWindow: true });
  else navigate(place.route);
}
