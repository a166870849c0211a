import type { Offer } from '#shared/calls/offers.ts';
import type { TableView } from '#shared/calls/randomizer.ts';
import { call } from '../../core/bridge.ts';
import { notify } from '../../core/notices.svelte.ts';
import { takeOffer } from '../../core/offers.ts';

export async function markPlayed({ game, isPlayed }: TableView, outcome?: 'won' | 'lost'): Promise<void> {
  const entry = { gameId: game.id, entryId: await call('randomizer:play', { gameId: game.id, outcome }) };
  const undo = (): Promise<void> => call('randomizer:change-entry', { ...entry, changes: { played: false } });
  notify({ text: `Logged this game as ${outcome ?? 'played'}.`, ...(!isPlayed && { undo }) });
}

/** Takes the way to score it if there is just one. Otherwise returns those to choose from. */
export async function score({ game }: TableView): Promise<Offer[] | undefined> {
  const offers = await call('randomizer:score-offers', { gameId: game.id });
  const [only, second] = offers;
  if (!only || second) return offers;
  await takeOffer(only);
  return undefined;
}
