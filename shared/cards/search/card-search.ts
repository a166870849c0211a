import { fold } from '../../core/fold.ts';
import { kept } from '../../core/kept.ts';
import { error, type Problem } from '../../core/problem.ts';
import { grouped } from '../../core/words.ts';
import type { Card } from '../card.ts';
import type { CardGame, FormatPool } from '../card-game.ts';
import type { Field } from '../definition.ts';
import type { Bits } from './bits.ts';
import { Evaluation, PLAIN_SOURCES } from './evaluate.ts';
import { searchableFields } from './fields.ts';
import type { Owned } from './owned.ts';
import { parseQuery } from './query.ts';
import { type Details, SearchIndex } from './search-index.ts';
import { nearWords } from './spelling.ts';
import type { Steps } from './word-index.ts';

const MOST_SUGGESTIONS = 3;
const MOST_GUESSES = 12;
/** Each term is a pass over the cards, on the thread that draws. */
const LONGEST_QUERY = 2000;

export interface SearchOptions {
  /** A second query that must hold too. */
  within?: string;
  owned?: Owned;
  /** Gives each card once, as the first of its printings that matches. */
  grouped?: boolean;
  /** The ids of the only printings that count. Like `owned`, a change must be a new object. */
  only?: ReadonlySet<string> | undefined;
  /** The printings that have these words only with the help of their details follow the others. */
  further?: { words: readonly string[]; details: Details } | undefined;
  /** What `format:` chooses among, in place of the game's own formats. */
  pools?: readonly FormatPool[] | undefined;
}

export interface SearchResult<GameCard extends Card = Card> {
  cards: GameCard[];
  /** How many printings match, grouped or not. */
  printings: number;
  problems: Problem[];
  /** When nothing matches: the query in other spellings that do. */
  suggestions: string[];
}

const NOTHING_OWNED: Owned = {};
const searches = new WeakMap<CardGame, CardSearch>();

/** A game's one search, so that its indexes are built once. */
export function searchOf<GameCard extends Card>(game: CardGame<GameCard>): CardSearch<GameCard> {
  return kept(searches, game, () => new CardSearch(game)) as CardSearch<GameCard>;
}

/** Finds printings by words, collector's numbers and the syntax in docs/reference/cards.md. */
export class CardSearch<GameCard extends Card = Card> {
  readonly #index: SearchIndex<GameCard>;
  readonly #subsets = new WeakMap<ReadonlySet<string>, Bits>();
  /** Every search puts its places in order here. */
  readonly #places: Uint32Array;
  readonly #preparing = this.#prepare();

  constructor(game: CardGame<GameCard>) {
    this.#index = new SearchIndex(game);
    this.#places = new Uint32Array(this.#index.printings.length);
  }

  /** Does a small part of what the first word would otherwise wait for. False once all of it is done. */
  prepareMore(): boolean {
    return !this.#preparing.next().done;
  }

  *#prepare(): Steps {
    const index = this.#index;
    for (const source of PLAIN_SOURCES) while (!index.advance(source)) yield;
    for (const field of searchableFields(index.game)) {
      if (field.kind !== 'text') this.valuesOf(field);
      yield;
    }
    // A few searches build what is left, and have the code compiled.
    for (const query of ['a', 'e', 'a e', 'sort:']) {
      this.find(query, { grouped: true });
      yield;
    }
  }

  valuesOf(field: Field): readonly string[] {
    return this.#index.table(field).values;
  }

  find(query: string, options: SearchOptions = {}): SearchResult<GameCard> {
    if (query.length > LONGEST_QUERY) {
      const problems = [
        error('limit', `The search is longer than the limit of ${grouped(LONGEST_QUERY)} characters.`),
      ];
      return { cards: [], printings: 0, problems, suggestions: [] };
    }
    const { found, evaluation } = this.#evaluate(query, options);
    const { further, only } = options;
    const byDetails = further ? this.#index.withDetails(further.words, further.details) : this.#index.none();
    this.#among(byDetails, only).subtract(found);
    const places = this.#placesOf([...this.#ranksOf(found, evaluation), byDetails], evaluation);
    const cards = this.#cardsAt(places, options.grouped ?? false);
    const suggestions = cards.length === 0 ? this.#respell(query, evaluation, options) : [];
    return { cards, printings: places.length, problems: evaluation.problems, suggestions };
  }

  #cardsAt(places: Uint32Array, isGrouped: boolean): GameCard[] {
    const { printings, firstPlaces } = this.#index;
    const seen = this.#index.none();
    // At its full length at once, which is several times quicker than growing it.
    const cards = new Array<GameCard>(places.length);
    let count = 0;
    for (let at = 0; at < places.length; at++) {
      const place = places[at] ?? 0;
      if (isGrouped) {
        const first = firstPlaces[place] ?? place;
        if (seen.has(first)) continue;
        seen.add(first);
      }
      cards[count++] = printings[place] as GameCard;
    }
    cards.length = count;
    return cards;
  }

  #evaluate(
    query: string,
    { within, owned = NOTHING_OWNED, only, pools }: SearchOptions,
  ): { found: Bits; evaluation: Evaluation } {
    const index = this.#index;
    const evaluation = new Evaluation(index, owned, pools ?? index.game.pools);
    const filtered = within ? evaluation.matches(parseQuery(within)) : undefined;
    // On its own, a number may have spaces in it.
    const numbered = /\d/.test(query) ? index.game.lookUp(query) : [];
    const found =
      numbered.length > 0
        ? index.withIds(numbered.map(({ id }) => id))
        : evaluation.matches(parseQuery(query));
    return { found: this.#among(filtered?.intersect(found) ?? found, only), evaluation };
  }

  #among(found: Bits, only: SearchOptions['only']): Bits {
    return only ? found.intersect(kept(this.#subsets, only, () => this.#index.withIds(only))) : found;
  }

  /** Best first: names that begin with the words, names that hold them, then matches by facts, then by text. */
  #ranksOf(found: Bits, { order, words }: Evaluation): Bits[] {
    if (order || words.length === 0) return [found];
    const index = this.#index;
    const inName = index.withWordsAmong(found, words, ['name']);
    const inFacts = index.withWordsAmong(found, words, ['name', 'facts']);
    const leading = index.words('name').beginningWith(words, inName, index.none());
    found.subtract(inFacts);
    inFacts.subtract(inName);
    return [leading, inName.subtract(leading), inFacts, found];
  }

  /** An order that was asked for outweighs the ranks. */
  #placesOf(ranks: Bits[], { order }: Evaluation): Uint32Array {
    if (order) {
      const found = ranks.reduce((all, rank) => all.unite(rank));
      return this.#index.ordered(order).filter((place) => found.has(place));
    }
    const count = ranks.reduce((at, rank) => rank.writeTo(this.#places, at), 0);
    return this.#places.subarray(0, count);
  }

  #respell(query: string, { words, misspellings }: Evaluation, options: SearchOptions): string[] {
    const meanings = new Map([...misspellings].map(([typed, meant]) => [fold(typed), meant]));
    for (const word of words.slice(0, MOST_GUESSES)) meanings.set(word, this.#meaningsOf(word));
    let guesses = [query];
    for (const [typed, meant] of meanings) {
      if (meant.length === 0) continue;
      const replace = (guess: string, word: string): string =>
        guess.replace(/[\p{L}\p{M}\p{N}'’]+/gu, (one) => (fold(one) === typed ? word : one));
      guesses = guesses.flatMap((guess) => meant.map((word) => replace(guess, word))).slice(0, MOST_GUESSES);
    }
    const finds = (guess: string): boolean =>
      guess !== query && !this.#evaluate(guess, options).found.isEmpty();
    return [...new Set(guesses)].filter(finds).slice(0, MOST_SUGGESTIONS);
  }

  /** None for a word that is known. Names come before card text, and two words may have run together. */
  #meaningsOf(word: string): string[] {
    const indexes = PLAIN_SOURCES.map((source) => this.#index.words(source));
    if (indexes.some((index) => index.knows(word))) return [];
    const names = this.#index.words('name');
    const parted = Array.from({ length: Math.max(0, word.length - 5) }, (_, at) => [
      word.slice(0, at + 3),
      word.slice(at + 3),
    ])
      .filter((halves) => halves.every((half) => names.knows(half)))
      .map((halves) => halves.join(' '));
    return [...indexes.flatMap((index) => nearWords(word, index.words)), ...parted];
  }
}
