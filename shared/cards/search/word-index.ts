import { fold } from '../../core/fold.ts';
import type { Column } from '../column.ts';
import { plainText } from '../markup.ts';
import { Bits } from './bits.ts';
import { Groups } from './groups.ts';

const TEXTS_IN_A_STEP = 100;

/** Work that can be paused between its steps. */
export type Steps<Result = void> = Generator<void, Result, undefined>;

/** Which places have a text with a word that begins in a given way. A text that many places share is read once. */
export class WordIndex {
  /** Sorted, so that the words with one beginning stand together. */
  readonly words: readonly string[];
  /** Folded, with a space before every word. */
  readonly #texts: readonly string[];
  readonly #textAt: Uint32Array;
  readonly #textsByWord: Uint32Array[];
  readonly #places: Groups;

  private constructor(texts: string[], textAt: Uint32Array, byWord: Map<string, Uint32Array>) {
    this.#texts = texts;
    this.#textAt = textAt;
    this.#places = new Groups(texts.length, textAt);
    this.words = [...byWord.keys()].sort();
    this.#textsByWord = this.words.flatMap((word) => byWord.get(word) ?? []);
  }

  /** The column has a row for each place. */
  static *build({ cells, rows }: Column): Steps<WordIndex> {
    const texts: string[] = [];
    const lists = new Map<string, number[]>();
    for (const [at, cell] of cells.entries()) {
      const folded = fold(plainText(cell));
      texts.push(` ${folded}`);
      for (const word of folded ? folded.split(' ') : []) {
        const known = lists.get(word);
        if (!known) lists.set(word, [at]);
        else if (known.at(-1) !== at) known.push(at);
      }
      if (at % TEXTS_IN_A_STEP === 0) yield;
    }
    const byWord = new Map<string, Uint32Array>();
    for (const [word, list] of lists) {
      byWord.set(word, Uint32Array.from(list));
      if (byWord.size % TEXTS_IN_A_STEP === 0) yield;
    }
    return new WordIndex(texts, Uint32Array.from(rows), byWord);
  }

  /** Adds the places that have a word with this beginning. */
  addMatches(beginning: string, into: Bits): void {
    const first = this.#firstFrom(beginning);
    const isOneWord = !this.words[first + 1]?.startsWith(beginning);
    if (!this.words[first]?.startsWith(beginning)) return;
    const texts = isOneWord ? this.#textsByWord[first] : this.#textsWith(beginning).members();
    for (const text of texts ?? []) this.#places.addTo(into, text);
  }

  /** Adds the places that have these words in this order. The last may be cut short. */
  addPhrase(words: readonly string[], into: Bits): void {
    const phrase = ` ${words.join(' ')}`;
    const candidates = new Bits(this.#texts.length).invert();
    for (const word of words) candidates.intersect(this.#textsWith(word));
    for (const text of candidates.members()) {
      if (this.#texts[text]?.includes(phrase)) this.#places.addTo(into, text);
    }
  }

  /** `phrase` has a space before every word. */
  beginsWith(place: number, phrase: string): boolean {
    return this.#texts[this.#textAt[place] ?? 0]?.startsWith(phrase) ?? false;
  }

  knows(beginning: string): boolean {
    return this.words[this.#firstFrom(beginning)]?.startsWith(beginning) ?? false;
  }

  #textsWith(beginning: string): Bits {
    const texts = new Bits(this.#texts.length);
    for (let at = this.#firstFrom(beginning); this.words[at]?.startsWith(beginning); at++) {
      const list = this.#textsByWord[at];
      if (list) texts.addRun(list, 0, list.length);
    }
    return texts;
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
