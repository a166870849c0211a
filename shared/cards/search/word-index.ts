import { fold } from '../../core/fold.ts';
import type { Column } from '../column.ts';
import { plainText } from '../markup.ts';
import { Bits } from './bits.ts';
import { Groups } from './groups.ts';

const TEXTS_IN_A_STEP = 100;
/** Below this share of the texts, it is quicker to look up the places of each than to pass over all places. */
const FEW = 0.05;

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
  /** For each text, where its first word is in `words`. Comparing these is far quicker than comparing texts. */
  #firstWords: Uint32Array | undefined;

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
      const spaced = ` ${fold(plainText(cell))}`;
      texts.push(spaced);
      for (const word of spaced.split(' ')) {
        if (word === '') continue;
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
    const lists = this.#listsOf(beginning);
    const count = lists.reduce((total, { length }) => total + length, 0);
    if (count < this.#texts.length * FEW) {
      for (const list of lists) for (const text of list) this.#places.addTo(into, text);
      return;
    }
    const marks = new Uint8Array(this.#texts.length);
    for (const list of lists) mark(list, marks);
    into.addMarked(this.#textAt, marks);
  }

  /** Adds the places that have these words in this order. The last may be cut short. */
  addPhrase(words: readonly string[], into: Bits): void {
    const [first, second] = words;
    if (first !== undefined && second === undefined) {
      this.addMatches(first, into);
      return;
    }
    const phrase = ` ${words.join(' ')}`;
    const candidates = new Bits(this.#texts.length).invert();
    for (const word of words) candidates.intersect(this.#textsWith(word));
    candidates.forEach((text) => {
      if (this.#texts[text]?.includes(phrase)) this.#places.addTo(into, text);
    });
  }

  /** Adds those of some places whose text begins with these words. The last may be cut short. */
  beginningWith(words: readonly string[], among: Bits, into: Bits): Bits {
    const [first = ''] = words;
    const from = this.#firstFrom(first);
    const to = this.#firstFrom(`${first}\uffff`);
    const phrase = ` ${words.join(' ')}`;
    const firstWords = (this.#firstWords ??= this.#findFirstWords());
    among.forEach((place) => {
      const text = this.#textAt[place] ?? 0;
      const word = firstWords[text] ?? 0;
      if (word >= from && word < to && (words.length === 1 || this.#texts[text]?.startsWith(phrase)))
        into.add(place);
    });
    return into;
  }

  holds(place: number, beginning: string): boolean {
    return this.#texts[this.#textAt[place] ?? 0]?.includes(` ${beginning}`) ?? false;
  }

  knows(beginning: string): boolean {
    return this.words[this.#firstFrom(beginning)]?.startsWith(beginning) ?? false;
  }

  #findFirstWords(): Uint32Array {
    const ranks = new Map(this.words.map((word, rank) => [word, rank]));
    return Uint32Array.from(
      this.#texts,
      (text) => ranks.get(text.split(' ', 2)[1] ?? '') ?? this.words.length,
    );
  }

  #textsWith(beginning: string): Bits {
    const texts = new Bits(this.#texts.length);
    for (const list of this.#listsOf(beginning)) texts.addRun(list, 0, list.length);
    return texts;
  }

  #listsOf(beginning: string): Uint32Array[] {
    return this.#textsByWord.slice(this.#firstFrom(beginning), this.#firstFrom(`${beginning}\uffff`));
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

function mark(list: Uint32Array, marks: Uint8Array): void {
  for (const text of list) marks[text] = 1;
}
