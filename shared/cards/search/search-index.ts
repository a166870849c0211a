import { kept } from '../../core/kept.ts';
import { compareText } from '../../core/words.ts';
import { type Card, fullName } from '../card.ts';
import { type CardGame, type FormatPool, numberIn } from '../card-game.ts';
import { cellAt, type Column, ColumnBuilder } from '../column.ts';
import type { Field } from '../definition.ts';
import { Bits } from './bits.ts';
import { Groups } from './groups.ts';
import { compareCells, ValueTable } from './value-table.ts';
import { type Steps, WordIndex } from './word-index.ts';

/** What the user has noted of some printings, such as their binder, by id. A change must be a new object. */
export type Details = ReadonlyMap<string, string>;

/** `facts` are the fields that are marked as searched, and `text` is that of both faces. */
export type WordSource = 'name' | 'facts' | 'text' | Field;

export interface Order {
  by: 'name' | Field;
  isReversed: boolean;
}

const PLACES_IN_A_STEP = 1000;
const FEW_RUNS = 30;

/** A game's printings, laid out for searching. Each part is built when it is first needed. */
export class SearchIndex<GameCard extends Card = Card> {
  readonly game: CardGame<GameCard>;
  /** Card by card, each original before its other printings. A printing's place is its index here. */
  readonly printings: GameCard[] = [];
  /** For each place, the place of the first printing of the same card. */
  readonly firstPlaces: number[] = [];
  readonly #rows: number[] = [];
  readonly #placeByRow: Int32Array;
  readonly #building = new Map<WordSource, Steps<WordIndex>>();
  readonly #words = new Map<WordSource, WordIndex>();
  readonly #tables = new Map<Field, ValueTable>();
  readonly #orders = new Map<string, Uint32Array>();
  readonly #details = new WeakMap<Details, WordIndex>();
  readonly #pools = new WeakMap<FormatPool, Bits>();

  constructor(game: CardGame<GameCard>) {
    this.game = game;
    this.#placeByRow = new Int32Array(game.cards.length).fill(-1);
    for (const original of game.originals) {
      const first = this.printings.length;
      for (const version of game.versionsOf(original)) {
        if (!game.isPrinted(version)) continue;
        const row = game.rowOf(version.id);
        this.#placeByRow[row] = this.printings.push(version) - 1;
        this.#rows.push(row);
        this.firstPlaces.push(first);
      }
    }
  }

  none(): Bits {
    return new Bits(this.printings.length);
  }

  /** -1 for what is no printing. */
  placeOf(id: string): number {
    return this.#placeByRow[this.game.rowOf(id)] ?? -1;
  }

  withIds(ids: Iterable<string>): Bits {
    const found = this.none();
    for (const id of ids) {
      const place = this.placeOf(id);
      if (place >= 0) found.add(place);
    }
    return found;
  }

  where(test: (card: GameCard, place: number) => boolean): Bits {
    const found = this.none();
    this.printings.forEach((card, place) => {
      if (test(card, place)) found.add(place);
    });
    return found;
  }

  inPool(pool: FormatPool): Bits {
    return this.none().unite(kept(this.#pools, pool, () => this.where((card) => pool.allows(card))));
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

  /** The same among some printings. If those are few, reading them is quicker than looking up a word like `the`. */
  withWordsAmong(among: Bits, words: readonly string[], sources: readonly WordSource[]): Bits {
    if (!among.isSparse(FEW_RUNS)) return this.withWords(words, sources).intersect(among);
    const found = this.none();
    among.forEach((place) => {
      if (words.every((word) => sources.some((source) => this.words(source).holds(place, word))))
        found.add(place);
    });
    return found;
  }

  /** The printings that have each word in their details or their name, and at least one in their details. */
  withDetails(words: readonly string[], details: Details): Bits {
    const index = kept(this.#details, details, () =>
      this.#complete(WordIndex.build(this.#complete(this.#gather((_, { id }) => details.get(id) ?? '')))),
    );
    const [found, withAny] = [this.none().invert(), this.none()];
    for (const word of words) {
      const withWord = this.none();
      index.addMatches(word, withWord);
      withAny.unite(withWord);
      this.words('name').addMatches(word, withWord);
      found.intersect(withWord);
    }
    return found.intersect(withAny);
  }

  withPhrase(words: readonly string[], sources: readonly WordSource[]): Bits {
    const found = this.none();
    for (const source of sources) this.words(source).addPhrase(words, found);
    return found;
  }

  words(source: WordSource): WordIndex {
    for (;;) {
      const index = this.advance(source);
      if (index) return index;
    }
  }

  /** Does a small step of building the index of a source. Returns it once it is complete. */
  advance(source: WordSource): WordIndex | undefined {
    if (!this.#words.has(source)) {
      const step = kept(this.#building, source, () => this.#buildWords(source)).next();
      if (step.done) this.#words.set(source, step.value);
    }
    return this.#words.get(source);
  }

  table(field: Field): ValueTable {
    return kept(this.#tables, field, () => new ValueTable(field, this.#byPlace(field)));
  }

  /** All places. Those with nothing to sort by come last, in either direction. */
  ordered({ by, isReversed }: Order): Uint32Array {
    return kept(this.#orders, `${by === 'name' ? '' : by.key} ${isReversed}`, () => {
      const { cells, rows } = by === 'name' ? this.#complete(this.#names()) : this.#byPlace(by);
      const compare = this.#comparer(by);
      const sign = isReversed === (by !== 'name' && by.isStat === true) ? 1 : -1;
      const isLast = (cell: string): number =>
        Number(by !== 'name' && by.kind === 'number' ? numberIn(cell) === null : cell === '');
      const sorted = cells.toSorted((a, b) => isLast(a) - isLast(b) || sign * compare(a, b));
      const ranks = new Map(sorted.map((cell, rank) => [cell, rank]));
      const rankOfCell = cells.map((cell) => ranks.get(cell) ?? 0);
      return new Groups(
        cells.length,
        rows.map((cell) => rankOfCell[cell] ?? 0),
      ).members;
    });
  }

  #comparer(by: Order['by']): (a: string, b: string) => number {
    if (by === 'name') return compareText;
    if (by.role !== 'set') return compareCells;
    const places = new Map(this.game.sets.map(({ id }, place) => [id, place]));
    return (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  }

  #byPlace(field: Field): Column {
    const { cells, rows } = this.game.column(field);
    return { cells, rows: this.#rows.map((row) => rows[row] ?? 0) };
  }

  *#buildWords(source: WordSource): Steps<WordIndex> {
    if (source === 'name') return yield* WordIndex.build(yield* this.#names());
    const fields = this.game.definition.fields.filter((field) =>
      source === 'text'
        ? field.role === 'text' || field.role === 'backText'
        : source === 'facts'
          ? field.isSearched
          : field === source,
    );
    const columns: Column[] = [];
    for (const field of fields) {
      columns.push(this.#byPlace(field));
      yield;
    }
    const joined = (place: number): string =>
      columns
        .map((column) => cellAt(column, place))
        .filter(Boolean)
        .join(' ');
    return yield* WordIndex.build(
      columns[0] && columns.length === 1 ? columns[0] : yield* this.#gather(joined),
    );
  }

  #names(): Steps<Column> {
    return this.#gather((_, card) => fullName(card));
  }

  *#gather(cellOf: (place: number, card: GameCard) => string): Steps<Column> {
    const builder = new ColumnBuilder();
    for (const [place, card] of this.printings.entries()) {
      builder.set(place, cellOf(place, card));
      if (place % PLACES_IN_A_STEP === 0) yield;
    }
    return builder.column;
  }

  #complete<Result>(steps: Steps<Result>): Result {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}
