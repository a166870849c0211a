import { fold } from '../../core/fold.ts';
import { error, type Problem } from '../../core/problem.ts';
import { grouped } from '../../core/words.ts';
import type { Card } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { type CardTexts, NO_TEXTS } from '../card-text/card-text.ts';
import type { Bits } from './bits.ts';
import { Evaluation, type Owned, PLAIN_SOURCES } from './evaluate.ts';
import type { Facet } from './facets.ts';
import { parseQuery } from './query.ts';
import { SearchIndex } from './search-index.ts';
import { nearWords } from './spelling.ts';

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
}

export interface SearchResult {
  cards: Card[];
  /** How many printings match, grouped or not. */
  printings: number;
  problems: Problem[];
  /** When nothing matches: the query in other spellings that do. */
  suggestions: string[];
}

/** Finds printings by words, collector's numbers and the syntax in docs/cards.md. */
export class CardSearch {
  readonly #index: SearchIndex;

  constructor(cards: CardIndex, texts: CardTexts = NO_TEXTS) {
    this.#index = new SearchIndex(cards, texts);
  }

  /** Builds now what the first word would otherwise wait for. */
  prepare(): void {
    for (const source of PLAIN_SOURCES) this.#index.words(source);
  }

  valuesOf(facet: Facet): string[] {
    return [...this.#index.table(facet).keys()];
  }

  find(query: string, options: SearchOptions = {}): SearchResult {
    if (query.length > LONGEST_QUERY) {
      const problems = [
        error('limit', `The search is longer than the limit of ${grouped(LONGEST_QUERY)} characters.`),
      ];
      return { cards: [], printings: 0, problems, suggestions: [] };
    }
    const { found, evaluation } = this.#evaluate(query, options);
    const places = this.#inOrder(found, evaluation);
    const { printings, firstPlaces } = this.#index;
    const seen = this.#index.none();
    const cards: Card[] = [];
    for (const place of places) {
      const [card, first] = [printings[place], firstPlaces[place] ?? place];
      if (card && !(options.grouped && seen.has(first))) cards.push(card);
      seen.add(first);
    }
    const suggestions = cards.length === 0 ? this.#respell(query, evaluation, options) : [];
    return { cards, printings: places.length, problems: evaluation.problems, suggestions };
  }

  #evaluate(query: string, { within, owned = {} }: SearchOptions): { found: Bits; evaluation: Evaluation } {
    const evaluation = new Evaluation(this.#index, owned);
    const filtered = within ? evaluation.matches(parseQuery(within)) : undefined;
    const found = this.#byNumber(query) ?? evaluation.matches(parseQuery(query));
    return { found: filtered?.intersect(found) ?? found, evaluation };
  }

  /** On its own, a number may have spaces in it. `15C60` is three cards, and an errata id finds its original. */
  #byNumber(query: string): Bits | undefined {
    const card = /\d/.test(query) ? this.#index.cards.find(query) : undefined;
    if (!card) return undefined;
    const typed = query.replace(/\s/g, '').toUpperCase();
    const isShared = typed !== card.id && typed === card.collectorInfo;
    const id = card.id.replace(/-PC$/, '');
    return this.#index.where((other) => other.id === id || (isShared && other.collectorInfo === typed));
  }

  /** Best first: names that begin with the words, names that hold them, then matches by facts, then by text. */
  #inOrder(found: Bits, { order, words }: Evaluation): number[] {
    if (order) return this.#index.ordered(order).filter((place) => found.has(place));
    if (words.length === 0) return found.members();
    const inName = this.#index.withWords(words, ['name']);
    const inFacts = this.#index.withWords(words, ['name', 'facts']);
    const names = this.#index.words('name').texts;
    const phrase = words.join(' ');
    const [leading, named, described, others]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (const place of found.members()) {
      if (inName.has(place)) (names[place]?.startsWith(phrase) ? leading : named).push(place);
      else (inFacts.has(place) ? described : others).push(place);
    }
    return leading.concat(named, described, others);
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
      guess !== query && this.#evaluate(guess, options).found.members().length > 0;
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
