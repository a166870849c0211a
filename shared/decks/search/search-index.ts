import { fold } from '../../core/fold.ts';
import { compareText } from '../../core/words.ts';
import { type Card, fullName, isErrata, isOriginal } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { type CardTexts, textOf } from '../card-text/card-text.ts';
import { Bits } from './bits.ts';
import { type Facet, tabulate } from './facets.ts';
import { WordIndex } from './word-index.ts';

const WORDS = {
  name: fullName,
  facts: (card) => [card.id, card.culture, card.type, card.race, card.itemClass, ...card.keywords].join(' '),
  text: (card, texts) => textOf(card, texts)?.text ?? '',
  lore: (card, texts) => textOf(card, texts)?.lore ?? '',
} satisfies Record<string, (card: Card, texts: CardTexts) => string>;

export type WordSource = keyof typeof WORDS;

const last = (value: number | null): number => value ?? Number.MAX_SAFE_INTEGER;
const highestFirst = (value: number | null): number => last(value === null ? null : -value);

export const ORDERS = {
  name: (a, b) => compareText(fullName(a), fullName(b)),
  cost: (a, b) => last(a.twilight) - last(b.twilight),
  strength: (a, b) => highestFirst(a.strength) - highestFirst(b.strength),
  vitality: (a, b) => highestFirst(a.vitality) - highestFirst(b.vitality),
  site: (a, b) => last(a.siteNumber) - last(b.siteNumber),
} satisfies Record<string, (a: Card, b: Card) => number>;

export type Order = keyof typeof ORDERS;

/** The catalogue, laid out for searching. Each part is built when it is first needed. */
export class SearchIndex {
  readonly cards: CardIndex;
  /** Card by card in the order of their numbers, each original before its other printings. */
  readonly printings: readonly Card[];
  /** For each place, the place of the first printing of the same card. */
  readonly firstPlaces: readonly number[];
  readonly #texts: CardTexts;
  readonly #words = new Map<WordSource, WordIndex>();
  readonly #tables = new Map<Facet, Map<string, number[]>>();
  readonly #orders = new Map<Order, number[]>();

  constructor(cards: CardIndex, texts: CardTexts) {
    this.cards = cards;
    this.#texts = texts;
    const originals = cards.printings.filter(isOriginal);
    // The few cards that are promos only should not open the list.
    const inOrder = originals.toSorted((a, b) => Number(a.set === '0') - Number(b.set === '0'));
    const [printings, firstPlaces]: [Card[], number[]] = [[], []];
    for (const original of inOrder) {
      const first = printings.length;
      for (const version of cards.versionsOf(original)) {
        if (isErrata(version)) continue;
        printings.push(version);
        firstPlaces.push(first);
      }
    }
    this.printings = printings;
    this.firstPlaces = firstPlaces;
  }

  get hasText(): boolean {
    return this.#texts.size > 0;
  }

  none(): Bits {
    return new Bits(this.printings.length);
  }

  where(test: (card: Card) => boolean): Bits {
    const found = this.none();
    this.printings.forEach((card, place) => {
      if (test(card)) found.add(place);
    });
    return found;
  }

  /** The printings that have, in any of the sources, a word with each of these beginnings. */
  withWords(words: readonly string[], sources: readonly WordSource[]): Bits {
    let found: Bits | undefined;
    for (const word of words) {
      const withWord = this.none();
      for (const source of sources) this.words(source).addMatches(word, withWord);
      found = found?.intersect(withWord) ?? withWord;
    }
    return found ?? this.none().invert();
  }

  withPhrase(words: readonly string[], sources: readonly WordSource[]): Bits {
    const phrase = ` ${words.join(' ')}`;
    const found = this.none();
    for (const source of sources) {
      const { texts } = this.words(source);
      const candidates = this.withWords(words, [source]).members();
      found.addAll(candidates.filter((place) => ` ${texts[place]}`.includes(phrase)));
    }
    return found;
  }

  words(source: WordSource): WordIndex {
    const read: (card: Card, texts: CardTexts) => string = WORDS[source];
    return kept(
      this.#words,
      source,
      () => new WordIndex(this.printings.map((card) => fold(read(card, this.#texts)))),
    );
  }

  table(facet: Facet): Map<string, number[]> {
    return kept(this.#tables, facet, () => tabulate(facet, this.printings, this.cards));
  }

  /** All places, in this order. */
  ordered(order: Order): number[] {
    return kept(this.#orders, order, () =>
      [...this.printings.entries()].sort(([, a], [, b]) => ORDERS[order](a, b)).map(([place]) => place),
    );
  }
}

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
