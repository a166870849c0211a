import { formatRoute, parseRoute, type Destination, type Route } from '#shared/calls/routes.ts';
import { call } from './bridge.ts';
import { leaveScreen } from './notices.svelte.ts';

/** The home window has the rail. Any other window belongs to the one tool that it was opened for. */
export const isHome = location.search === '?home';

let route = $state.raw<Route>(parseRoute(location.hash.slice(1)) ?? { tool: 'games', path: [] });

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const claims = new Set<(to: Route) => boolean>();

/** While the component lives, it may deal with a route itself, by returning true. */
export function claimRoutes(claim: (to: Route) => boolean): void {
  $effect(() => {
    claims.add(claim);
    return () => claims.delete(claim);
  });
}

export function currentRoute(): Route {
  return route;
}

export function navigate(to: Route): void {
  if ([...claims].some((claim) => claim(to))) return;
  if (!isHome && to.tool !== route.tool) {
    void call('shell:show', { route: to, ownWindow: false });
    return;
  }
  if (formatRoute(to) !== formatRoute(route)) leaveScreen();
  route = to;
  // So that the page comes back here if it has to load again.
  history.replaceState(null, '', `#${formatRoute(to)}`);
  if (isHome) void call('shell:navigated', { route: to });
}

/** Goes to a place here, or in a window of its own if it wants one. */
export function show(place: Destination): void {
  if (place.ownWindow) void call('shell:show', { route: place.route, ownWindow: true });
  else navigate(place.route);
}

/** A route that ends in `card/ID` shows that card over the screen before it. */
export function splitCard({ tool, path }: Route): { screen: Route; cardId?: string } {
  if (path.at(-2) !== 'card') return { screen: { tool, path } };
  return { screen: { tool, path: path.slice(0, -2) }, cardId: path.at(-1) };
}
