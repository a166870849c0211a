import { SvelteMap } from 'svelte/reactivity';
import type { PictureSettings } from '#shared/calls/cards.ts';
import { call, onEvent } from '../core/bridge.ts';

const settings = new SvelteMap<string, PictureSettings>();
const asked = new Set<string>();

onEvent('changed', ({ topics }) => {
  if (topics === 'all' || topics.includes('card-pictures')) for (const gameId of asked) void load(gameId);
});

/** Stays current, and is loaded once for all the cards that a window shows. Undefined until then. */
export function pictureSettingsOf(gameId: string): PictureSettings | undefined {
  if (!asked.has(gameId)) {
    asked.add(gameId);
    void load(gameId);
  }
  return settings.get(gameId);
}

async function load(gameId: string): Promise<void> {
  // A game that has been deleted has no pictures, and its own screen says that it is gone.
  const loaded = await call('cards:picture-settings', { gameId }).catch(() => undefined);
  if (!loaded) settings.delete(gameId);
  else if (JSON.stringify(loaded) !== JSON.stringify(settings.get(gameId))) settings.set(gameId, loaded);
}
