import { fold, foldWords } from '../../core/fold.ts';
import { error, type Problem, warning } from '../../core/problem.ts';
import { listed } from '../../core/words.ts';
import { type FormatPool, numberIn } from '../card-game.ts';
import type { Field } from '../definition.ts';
import type { Bits } from './bits.ts';
import { fieldNamed, pick, searchableFields, sortableFields } from './fields.ts';
import { countOwned, type Owned } from './owned.ts';
import type { Comparison, FieldTerm, Query } from './query.ts';
import type { Order, SearchIndex, WordSource } from './search-index.ts';
import { nearWords } from './spelling.ts';

/** Where a word without a field is looked for. */
export const PLAIN_SOURCES: readonly WordSource[] = ['name', 'facts', 'text'];

/** What a search takes in any game, besides the game's own fields. */
export const SEARCH_WORDS = ['name', 'title', 'format', 'owned', 'sort'];

const NUMBER_RANGE = /^([+-]?\d+(?:\.\d+)?)(?:(-|\.\.)([+-]?\d+(?:\.\d+)?)?)?$/;

/** One run of a query over the index, with what it learns on the way. */
export class Evaluation {
  readonly problems: Problem[] = [];
  /** The words that are asked for, which decide the ranking. */
  readonly words: string[] = [];
  /** What was typed and is unknown, with what it may have meant. */
  readonly misspellings = new Map<string, string[]>();
  order: Order | undefined;
  readonly #index: SearchIndex;
  readonly #owned: Owned;
  readonly #pools: readonly FormatPool[];

  constructor(index: SearchIndex, owned: Owned, pools: readonly FormatPool[]) {
    this.#pools = pools;
    this.#index = index;
    this.#owned = owned;
  }

  matches(query: Query): Bits {
    switch (query.kind) {
      case 'all':
        return query.parts.reduce((found, part) => found.intersect(this.matches(part)), this.#all());
      case 'any':
        return query.parts.reduce((found, part) => found.unite(this.matches(part)), this.#index.none());
      case 'not': {
        if (query.part.kind === 'field' && query.part.values.length === 0) return this.#all();
        const asked = this.words.length;
        const found = this.matches(query.part).invert();
        this.words.length = asked;
        return found;
      }
      case 'words':
        return query.isQuoted ? this.#phrase(query.text, PLAIN_SOURCES) : this.#plain(query.text);
      case 'field':
        return this.#field(query);
    }
  }

  #all(): Bits {
    return this.#index.none().invert();
  }

  #plain(text: string): Bits {
    if (text.toLowerCase() === 'owned')
      return this.#index.none().unite(countOwned(this.#index, this.#owned).printings);
    const numbered = /\d/.test(text) ? this.#index.game.lookUp(text) : [];
    if (numbered.length > 0) return this.#index.withIds(numbered.map(({ id }) => id));
    const words = foldWords(text);
    this.words.push(...words);
    return this.#index.withWords(words, PLAIN_SOURCES);
  }

  #phrase(text: string, sources: readonly WordSource[]): Bits {
    const words = foldWords(text);
    if (sources.includes('name')) this.words.push(...words);
    return this.#index.withPhrase(words, sources);
  }

  #field({ field: name, comparison, values }: FieldTerm): Bits {
    const { game } = this.#index;
    const isGeneral = SEARCH_WORDS.includes(name);
    const field = isGeneral ? undefined : fieldNamed(game, name);
    if (!field && !isGeneral) {
      // As in `Skirmish: exert`, copied from a card.
      if (values.length === 0) return this.#plain(name);
      const names = [...searchableFields(game).map(({ key }) => key), ...SEARCH_WORDS];
      this.misspellings.set(name, nearWords(name, names));
      return this.#refuse(`There is no field “${name}”. The fields are ${listed(names, names.length)}.`);
    }
    if (values.length === 0) return this.#all();
    if (/[<>]/.test(comparison) && !(field ? hasOrder(field) : name === 'owned')) {
      return this.#refuse(`“${name}” has no order, so write ${name}: and not ${name}${comparison}.`);
    }
    const found = this.#index.none();
    for (const value of values) {
      found.unite(field ? this.#inField(field, comparison, value) : this.#general(name, comparison, value));
    }
    return comparison === '!=' ? found.invert() : found;
  }

  #general(name: string, comparison: Comparison, value: string): Bits {
    if (name === 'owned') return this.#copies(comparison, value);
    if (name === 'sort') return this.#sort(value);
    if (name !== 'format') return this.#phrase(value, ['name']);
    const [pool] = pick(value, this.#pools, (one) => [one.code, one.name]);
    return pool
      ? this.#index.inPool(pool)
      : this.#unknown(
          'format',
          value,
          this.#pools.map(({ code }) => code),
        );
  }

  #sort(value: string): Bits {
    const { game } = this.#index;
    const typed = value.replace(/^-/, '').toLowerCase();
    const orders = ['name' as const, ...sortableFields(game)];
    const keyOf = (order: Order['by']): string => (order === 'name' ? order : order.key);
    const named = fieldNamed(game, typed);
    const by = orders.find((order) => order === named) ?? pick(typed, orders, (order) => [keyOf(order)])[0];
    this.order = by && { by, isReversed: value.startsWith('-') };
    return by ? this.#all() : this.#unknown('order', value, orders.map(keyOf));
  }

  /** Unlike the bare word, a number counts all printings of a card together, as a deck would. */
  #copies(comparison: Comparison, value: string): Bits {
    const holds = this.#numberTest('owned', comparison, value);
    const { byCard } = countOwned(this.#index, this.#owned);
    const { firstPlaces } = this.#index;
    return this.#index.where((_, place) => holds(byCard[firstPlaces[place] ?? place] ?? 0));
  }

  #inField(field: Field, comparison: Comparison, typed: string): Bits {
    const { kind, role } = field;
    if (kind === 'text' && role !== 'number') {
      if ((role === 'text' || role === 'flavor') && !this.#index.game.hasText) {
        this.problems.push(
          warning('no-card-text', 'No card text has been added yet, so there is none to search.'),
        );
      }
      return this.#phrase(typed, [role === 'text' ? 'text' : field]);
    }
    const table = this.#index.table(field);
    const chosen = this.#choose(field, table.values, comparison, typed);
    if (!chosen) return this.#unknown(field.key, typed, table.values);
    const found = this.#index.none();
    for (const value of chosen) table.addPlaces(value, found);
    return found;
  }

  /** Null if the field has no such value. */
  #choose(field: Field, known: readonly string[], comparison: Comparison, typed: string): string[] | null {
    if (field.role !== 'set' && hasOrder(field)) {
      const same = NUMBER_RANGE.test(typed)
        ? []
        : known.filter((value) => value.toLowerCase() === typed.toLowerCase());
      if (same.length > 0) return same;
      const holds = this.#numberTest(field.key, comparison, typed);
      return known.filter((value) => holds(numberIn(value) ?? NaN));
    }
    const [, meant = typed] =
      Object.entries(field.synonyms ?? {}).find(([word]) => word === fold(typed)) ?? [];
    const chosen =
      field.role === 'set' ? this.#sets(comparison, typed) : pick(meant, known, (value) => [value]);
    return chosen.length > 0 ? chosen : null;
  }

  /** By number, name or abbreviation. A name may hold a hyphen, so a range is the second guess. */
  #sets(comparison: Comparison, typed: string): string[] {
    const { sets } = this.#index.game;
    const placesOf = (text: string): number[] =>
      pick(
        sets.some(({ id }) => id === text) ? text : text.replace(/^0+(?=\d)/, ''),
        sets,
        ({ id, name, abbreviation }) => [id, name, abbreviation],
      ).map((set) => sets.indexOf(set));
    const named = placesOf(typed);
    if (comparison === ':' && sets.some(({ id }) => id === typed)) return [typed];
    const [from = NaN, to = from] = typed.split(/-|\.\./).map((end) => placesOf(end)[0] ?? NaN);
    const isRange = /-|\.\./.test(typed) && (named.length === 0 || /^v?\d/i.test(typed));
    const isChosen = (place: number): boolean =>
      isRange
        ? compare(place, comparison, from, to)
        : named.some((one) => compare(place, comparison, one, one));
    return sets.filter((_, place) => isChosen(place)).map(({ id }) => id);
  }

  #numberTest(field: string, comparison: Comparison, typed: string): (value: number) => boolean {
    const [, from, range, to] = NUMBER_RANGE.exec(typed) ?? [];
    if (from === undefined)
      this.#refuse(`“${field}” takes a number such as 3 or a range such as 2-4, not “${typed}”.`);
    return (value) => compare(value, comparison, Number(from), Number(range ? (to ?? Infinity) : from));
  }

  #unknown(what: string, typed: string, known: readonly string[]): Bits {
    this.misspellings.set(typed, nearWords(foldWords(typed).join(' '), known.flatMap(foldWords)));
    this.problems.push(warning('unknown-value', `There is no ${what} “${typed}”. Try ${listed(known, 20)}.`));
    return this.#index.none();
  }

  #refuse(message: string): Bits {
    this.problems.push(error('bad-query', message));
    return this.#index.none();
  }
}

function hasOrder({ kind, role }: Field): boolean {
  return kind === 'number' || role === 'set' || role === 'number';
}

/** `!=` is left to the caller, which inverts the whole term. */
function compare(value: number, comparison: Comparison, from: number, to: number): boolean {
  if (comparison === '<') return value < from;
  if (comparison === '<=') return value <= to;
  if (comparison === '>') return value > to;
  if (comparison === '>=') return value >= from;
  return value >= Math.min(from, to) && value <= Math.max(from, to);
}
