import type { Offer } from '#shared/calls/offers.ts';
import { call, onEvent } from '../core/bridge.ts';
import { Live } from '../core/live.svelte.ts';

/** Any tool may make an offer, so these follow every change of the library. Make it while a component is being set up. */
export function liveOffers(gameId: () => string | null): Live<Offer[]> {
  let changes = $state(0);
  $effect(() => onEvent('changed', () => changes++));
  const load = (_changes: number): Promise<Offer[]> => call('games:offers', { gameId: gameId() });
  return new Live([], () => load(changes));
}
