import type { DeckPreferences } from '#shared/calls/deck-list.ts';
import { call } from '../core/bridge.ts';
import { Live } from '../core/live.svelte.ts';

/** The choices that Decks remembers. Make it in a component. */
export class LivePreferences {
  readonly #live = new Live(['deck-preferences'], () => call('deck-list:preferences', {}));

  get value(): DeckPreferences | undefined {
    return this.#live.value;
  }

  set(change: Partial<DeckPreferences>): void {
    const next = this.value && { ...this.value, ...change };
    if (next) void this.#live.change(next, call('deck-list:set-preferences', next));
  }
}
