import type { DeckContent, DeckSummary } from '#shared/calls/deck-list.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { kept } from '#shared/core/kept.ts';
import { sum } from '#shared/core/numbers.ts';
import { type DeckFacts, factsOf } from '#shared/decks/deck-facts.ts';
import { type DeckFormat, formatsOf } from '#shared/decks/legality/deck-formats.ts';
import { missingCards, spareCopies } from '#shared/decks/missing.ts';
import { call } from '../../core/bridge.ts';
import { Live } from '../../core/live.svelte.ts';
import { OwnedCards } from '../owned-cards.svelte.ts';
import type { DeckRowData } from './rows.ts';

/** Few enough to be checked against every format between two frames. */
const BATCH = 40;
const SHOW_EVERY_MS = 300;

type Known = DeckContent & { facts: DeckFacts; updatedAt: number; formats: DeckFormat[] };

/** A game's decks as rows. The names come at once; each deck's cards follow, and are fetched again only if it changes. */
export class DeckRows {
  readonly #game: () => CardGame;
  readonly #decks: Live<DeckSummary[]>;
  readonly #ownFormats: Live<DeckFormat[]>;
  readonly #owned: OwnedCards;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `#batchesShown` stands for it, so that rows are not rebuilt for every deck
  readonly #known = new Map<string, Known>();
  #batchesShown = $state(0);

  readonly #formats = $derived.by(
    () => this.#ownFormats.value && formatsOf(this.#game(), this.#ownFormats.value),
  );

  /** How many copies a deck lacks, worked out once for each state of the collection. */
  readonly #missingIn = $derived.by(() => {
    const spare = spareCopies(this.#owned.counts ?? {}, {}, this.#game());
    const totals = new WeakMap<Known, number>();
    return (known: Known): number =>
      kept(totals, known, () =>
        sum(missingCards(known.deck, spare, this.#game()).map(({ need, have }) => need - have)),
      );
  });

  readonly rows: DeckRowData[] | undefined = $derived.by(() =>
    this.#decks.value?.map((summary) => {
      const known = this.#batchesShown > 0 ? this.#known.get(summary.id) : undefined;
      return {
        ...summary,
        ...(known && { facts: known.facts, edited: known.edited, missing: this.#missingIn(known) }),
      };
    }),
  );

  constructor(game: () => CardGame) {
    this.#game = game;
    this.#decks = new Live(['decks'], () => call('deck-list:list', { cardGameId: game().id }));
    this.#ownFormats = new Live(['deck-rules'], () => call('decks:own-formats', { cardGameId: game().id }));
    this.#owned = new OwnedCards(game);
    $effect(() => {
      const decks = this.#decks.value;
      const formats = this.#formats;
      if (!decks || !formats) return undefined;
      const stale = decks.filter(({ id, updatedAt }) => {
        const known = this.#known.get(id);
        return known?.updatedAt !== updatedAt || known.formats !== formats;
      });
      const stop = new AbortController();
      void this.#fetch(
        stale.sort((a, b) => b.updatedAt - a.updatedAt),
        formats,
        stop.signal,
      );
      return () => stop.abort();
    });
  }

  async #fetch(stale: readonly DeckSummary[], formats: DeckFormat[], signal: AbortSignal): Promise<void> {
    let shownAt = 0;
    for (let start = 0; start < stale.length && !signal.aborted; start += BATCH) {
      const batch = stale.slice(start, start + BATCH);
      for (const content of await call('deck-list:contents', { deckIds: batch.map(({ id }) => id) })) {
        const updatedAt = batch.find(({ id }) => id === content.id)?.updatedAt ?? 0;
        this.#known.set(content.id, {
          ...content,
          updatedAt,
          formats,
          facts: factsOf(content.deck, content.format, formats, this.#game()),
        });
      }
      if (Date.now() - shownAt > SHOW_EVERY_MS)
        [shownAt, this.#batchesShown] = [Date.now(), this.#batchesShown + 1];
    }
    if (stale.length > 0) this.#batchesShown++;
  }
}
