import { fold } from '../../core/fold.ts';
import { type Card, fullName } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import { GEMP_NAMES } from './gemp-names.ts';

const MOST_TYPOS = 4;
const LETTERS_PER_TYPO = 5;
/** No card's name is nearly this long, and comparing costs time in step with the length. */
const LONGEST_NAME = 120;

export interface NameMatch {
  /** Original printings. More than one if the name does not tell them apart. */
  cards: Card[];
  how: 'exact' | 'title' | 'misspelt';
}

const namesOf = new WeakMap<CardIndex, CardNames>();

/** Finds cards by their names as people type them. */
export class CardNames {
  readonly #byName: Map<string, Card[]>;
  readonly #byTitle: Map<string, Card[]>;

  private constructor(index: CardIndex) {
    const originals = index.printings.filter(({ id, originalId }) => id === originalId);
    this.#byName = Map.groupBy(originals, (card) => keyOf(fullName(card)));
    this.#byTitle = Map.groupBy(originals, (card) => keyOf(card.title));
    for (const [id, name] of Object.entries(GEMP_NAMES)) {
      const card = index.get(id);
      if (card) this.#byName.set(keyOf(name), [card]);
    }
  }

  static of(index: CardIndex): CardNames {
    const names = namesOf.get(index) ?? new CardNames(index);
    namesOf.set(index, names);
    return names;
  }

  isName(text: string): boolean {
    return this.#byName.has(keyOf(text)) || this.#byTitle.has(keyOf(text));
  }

  isNearName(text: string): boolean {
    return this.match(text, () => true) !== null;
  }

  isSite(text: string): boolean {
    return this.match(text, () => true)?.cards[0]?.type === 'Site';
  }

  /** A misspelling counts only if one name is nearer than any other, among the cards that `fits` allows. */
  match(text: string, fits: (card: Card) => boolean): NameMatch | null {
    const key = keyOf(text);
    const [exact, titled] = [this.#byName.get(key), this.#byTitle.get(key)];
    if (exact) return { cards: exact, how: 'exact' };
    if (titled) return { cards: titled, how: 'title' };

    const most = Math.min(MOST_TYPOS, Math.floor(key.length / LETTERS_PER_TYPO));
    const near = this.#near(key, most).filter(({ cards }) => cards.some(fits));
    const [best, next] = near;
    return best && best.distance !== next?.distance ? { cards: best.cards, how: 'misspelt' } : null;
  }

  /** Every card of that name, or else `count` that the line may have meant, best first. */
  suggest(text: string, count: number): Card[] {
    const key = keyOf(text);
    const named = this.#byName.get(key) ?? this.#byTitle.get(key);
    if (named) return named;
    const near = this.#near(key, Math.floor(key.length / 2)).flatMap(({ cards }) => cards);
    const sameTitle = this.#byTitle.get(keyOf(text.replace(/,.*/, ''))) ?? [];
    return [...new Set([...near, ...sameTitle])].slice(0, count);
  }

  #near(key: string, most: number): { cards: Card[]; distance: number }[] {
    if (most === 0 || key.length > LONGEST_NAME) return [];
    const titlesAlone = [...this.#byTitle].filter(([title]) => !this.#byName.has(title));
    return [...this.#byName, ...titlesAlone]
      .map(([name, cards]) => ({ cards, distance: typosBetween(key, name, most) }))
      .filter(({ distance }) => distance <= most)
      .sort((a, b) => a.distance - b.distance);
  }
}

/** People leave out spaces, hyphens and a leading "The" at will. */
function keyOf(name: string): string {
  return fold(name).replace(/^the /, '').replaceAll(' ', '');
}

/** Letters added, dropped, changed or swapped. Anything over `most` is Infinity. */
function typosBetween(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let before: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped =
        a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (before[j - 2] ?? Infinity) + 1 : Infinity;
      row.push(Math.min(changed, swapped, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    if (Math.min(...row) > most) return Infinity;
    [before, previous] = [previous, row];
  }
  return previous[b.length] ?? Infinity;
}
