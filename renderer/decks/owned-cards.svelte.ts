import type { CardGame } from '#shared/cards/card-game.ts';
import type { Counts } from '#shared/decks/deck.ts';
import { call } from '../core/bridge.ts';
import { Live } from '../core/live.svelte.ts';
import { LivePreferences } from './preferences.svelte.ts';

/** What the user owns of a game, in the collection that they last compared a deck with. Make it in a component. */
export class OwnedCards {
  readonly preferences = new LivePreferences();
  readonly #game: () => CardGame;
  readonly #all = new Live(['collections'], () => call('collection:list', {}));
  readonly #counts: Live<Counts | undefined>;
  #creating: Promise<string> | undefined;

  readonly collections = $derived.by(() =>
    this.#all.value?.filter(({ catalogueId }) => catalogueId === this.#game().id),
  );

  /** Null if the game has no collection, and undefined until that is known. */
  readonly collectionId = $derived.by(() => {
    const collections = this.collections;
    const chosen = this.preferences.value?.collections;
    if (!collections || !chosen) return undefined;
    const withId = (wanted: string | undefined): string | undefined =>
      collections.find(({ id }) => id === wanted)?.id;
    return withId(chosen[this.#game().id]) ?? withId('default') ?? collections[0]?.id ?? null;
  });

  constructor(game: () => CardGame) {
    this.#game = game;
    this.#counts = new Live(['collections'], async () => {
      const { collectionId } = this;
      if (collectionId === undefined) return undefined;
      return collectionId === null ? {} : call('collection:counts', { collectionId });
    });
  }

  get counts(): Counts | undefined {
    return this.#counts.value;
  }

  choose(collectionId: string): void {
    this.preferences.set({
      collections: { ...this.preferences.value?.collections, [this.#game().id]: collectionId },
    });
  }

  set(cardId: string, count: number, run?: string): void {
    const saving = this.#target().then((collectionId) =>
      call('collection:set-count', { collectionId, cardId, count, run }),
    );
    void this.#counts.change({ ...this.counts, [cardId]: count }, saving);
  }

  async want(cards: { cardId: string; count: number }[]): Promise<void> {
    await call('collection:want', { collectionId: await this.#target(), cards });
  }

  /** A game's first collection is made when there is something to put in it. */
  async #target(): Promise<string> {
    const { id, title } = this.#game().definition;
    return (
      this.collectionId ?? (this.#creating ??= call('collection:create', { name: title, catalogueId: id }))
    );
  }
}
