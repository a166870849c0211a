import type { DeckContent, ShelvedDeck } from '#shared/calls/deck-shelf.ts';
import { sum } from '#shared/core/numbers.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import { type DeckFacts, factsOf } from '#shared/decks/deck-facts.ts';
import { missingCards, spareCopies } from '#shared/decks/missing.ts';
import { call } from '../../core/bridge.ts';
import { Live } from '../../core/live.svelte.ts';
import type { ShelfRow } from './rows.ts';

/** Few enough to be checked against every format between two frames. */
const BATCH = 40;
const SHOW_EVERY_MS = 300;

type Known = DeckContent & { facts: DeckFacts; updatedAt: number };

/** The shelf's rows. The names come at once; each deck's cards follow, and are fetched again only if it changes. */
export class Shelf {
  readonly #cards: () => CardIndex;
  readonly #decks = new Live(['decks'], () => call('shelf:list', {}));
  readonly #owned = new Live(['collections'], () => call('collection:counts', {}));
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `#batchesShown` stands for it, so that rows are not rebuilt for every deck
  readonly #known = new Map<string, Known>();
  #batchesShown = $state(0);

  /** How many copies a deck lacks, worked out once for each state of the collection. */
  readonly #missingIn = $derived.by(() => {
    const spare = spareCopies(this.#owned.value ?? {}, {}, this.#cards());
    const totals = new WeakMap<Known, number>();
    return (known: Known): number => {
      const total =
        totals.get(known) ??
        sum(missingCards(known.deck, spare, this.#cards()).map(({ need, have }) => need - have));
      totals.set(known, total);
      return total;
    };
  });

  readonly rows: ShelfRow[] | undefined = $derived.by(() =>
    this.#decks.value?.map((shelved) => {
      const known = this.#batchesShown > 0 ? this.#known.get(shelved.id) : undefined;
      return {
        ...shelved,
        ...(known && { facts: known.facts, edited: known.edited, missing: this.#missingIn(known) }),
      };
    }),
  );

  constructor(cards: () => CardIndex) {
    this.#cards = cards;
    $effect(() => {
      const stale =
        this.#decks.value?.filter(({ id, updatedAt }) => this.#known.get(id)?.updatedAt !== updatedAt) ?? [];
      const stop = new AbortController();
      void this.#fetch(
        stale.sort((a, b) => b.updatedAt - a.updatedAt),
        stop.signal,
      );
      return () => stop.abort();
    });
  }

  async #fetch(stale: readonly ShelvedDeck[], signal: AbortSignal): Promise<void> {
    let shownAt = 0;
    for (let start = 0; start < stale.length && !signal.aborted; start += BATCH) {
      const batch = stale.slice(start, start + BATCH);
      for (const content of await call('shelf:contents', { deckIds: batch.map(({ id }) => id) })) {
        const updatedAt = batch.find(({ id }) => id === content.id)?.updatedAt ?? 0;
        this.#known.set(content.id, {
          ...content,
          updatedAt,
          facts: factsOf(content.deck, content.format, this.#cards()),
        });
      }
      if (Date.now() - shownAt > SHOW_EVERY_MS)
        [shownAt, this.#batchesShown] = [Date.now(), this.#batchesShown + 1];
    }
    if (stale.length > 0) this.#batchesShown++;
  }
}
