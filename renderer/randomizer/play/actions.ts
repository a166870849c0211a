import type { Offer } from '#shared/calls/offers.ts';
import type { TableView } from '#shared/calls/randomizer.ts';
import { call } from '../../core/bridge.ts';
import { notify } from '../../core/notices.svelte.ts';
import { takeOffer } from '../../core/offers.ts';

/** Returns a function that takes it back, unless the set-up had been played before. */
async function logPlay(
  { game, isPlayed }: TableView,
  outcome?: 'won' | 'lost',
): Promise<(() => Promise<void>) | undefined> {
  const entry = { gameId: game.id, entryId: await call('randomizer:play', { gameId: game.id, outcome }) };
  return isPlayed
    ? undefined
    : () => call('randomizer:change-entry', { ...entry, changes: { played: false } });
}

export async function markPlayed(view: TableView, outcome?: 'won' | 'lost'): Promise<void> {
  const undo = await logPlay(view, outcome);
  notify({ text: `Logged this set-up as ${outcome ?? 'played'}.`, ...(undo && { undo }) });
}

export interface WaysToScore {
  offers: Offer[];
  /** For when none is chosen. */
  undo: (() => Promise<void>) | undefined;
}

/** Takes the way to score it if there is just one. Otherwise returns those to choose from. */
export async function score(view: TableView): Promise<WaysToScore | undefined> {
  const undo = await logPlay(view);
  const offers = await call('randomizer:score-offers', { gameId: view.game.id });
  const [only, second] = offers;
  if (!only || second) return { offers, undo };
  await takeOffer(only);
  return undefined;
}
