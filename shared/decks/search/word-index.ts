import type { Bits } from './bits.ts';

/** Which of many folded texts hold a word that begins in a given way. */
export class WordIndex {
  readonly texts: readonly string[];
  /** Sorted, so that the words with one beginning stand together. */
  readonly words: readonly string[];
  readonly #places: number[][];

  constructor(texts: readonly string[]) {
    const places = new Map<string, number[]>();
    for (const [place, text] of texts.entries()) {
      for (const word of text ? text.split(' ') : []) {
        const known = places.get(word);
        if (!known) places.set(word, [place]);
        else if (known.at(-1) !== place) known.push(place);
      }
    }
    this.texts = texts;
    this.words = [...places.keys()].sort();
    this.#places = this.words.map((word) => places.get(word) ?? []);
  }

  addMatches(beginning: string, into: Bits): void {
    for (let at = this.#firstFrom(beginning); this.words[at]?.startsWith(beginning); at++) {
      into.addAll(this.#places[at] ?? []);
    }
  }

  knows(beginning: string): boolean {
    return this.words[this.#firstFrom(beginning)]?.startsWith(beginning) ?? false;
  }

  #firstFrom(word: string): number {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.words[middle] ?? '') < word) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
