import { type Card, fullName, isOriginal } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { nameKey } from '../../cards/name-key.ts';
import { editDistance } from '../../core/edit-distance.ts';
import { kept } from '../../core/kept.ts';
import { GEMP_NAMES } from '../lotr/gemp-names.ts';

const MOST_TYPOS = 4;
const LETTERS_PER_TYPO = 5;
/** No card's name is nearly this long, and comparing costs time in step with the length. */
const LONGEST_NAME = 120;
/** Looking for a misspelling compares a line with every name, so a long file of something else gets only so many tries. */
const MOST_COMPARISONS = 1_500_000;

export interface NameMatch {
  /** Original printings. More than one if the name does not tell them apart. */
  cards: Card[];
  how: 'exact' | 'title' | 'misspelt';
}

interface NameIndex {
  byName: Map<string, Card[]>;
  /** Only the titles that are no whole name. */
  byTitle: Map<string, Card[]>;
}

const indexes = new WeakMap<CardGame, NameIndex>();

/** Finds cards by their names as people type them. Make one for each list that is read. */
export class CardNames {
  readonly #index: NameIndex;
  #comparisons = 0;

  constructor(game: CardGame) {
    this.#index = kept(indexes, game, () => indexOf(game));
  }

  isName(text: string): boolean {
    return this.#named(keyOf(text)) !== undefined;
  }

  /** A misspelling counts only if one name is nearer than any other, among the cards that `fits` allows. */
  match(text: string, fits: (card: Card) => boolean = () => true): NameMatch | null {
    const key = keyOf(text);
    const named = this.#named(key);
    if (named) return { cards: named, how: this.#index.byName.has(key) ? 'exact' : 'title' };

    const most = Math.min(MOST_TYPOS, Math.floor(key.length / LETTERS_PER_TYPO));
    const [best, next] = this.#near(key, most).filter(({ cards }) => cards.some(fits));
    return best && best.distance !== next?.distance ? { cards: best.cards, how: 'misspelt' } : null;
  }

  /** Every card of that name, or else `count` that the line may have meant, best first. */
  suggest(text: string, count: number): Card[] {
    const key = keyOf(text);
    const named = this.#named(key);
    if (named) return named;
    const near = this.#near(key, Math.floor(key.length / 2)).flatMap(({ cards }) => cards);
    return [...new Set([...near, ...(this.#named(keyOf(text.replace(/,.*/, ''))) ?? [])])].slice(0, count);
  }

  #named(key: string): Card[] | undefined {
    return this.#index.byName.get(key) ?? this.#index.byTitle.get(key);
  }

  #near(key: string, most: number): { cards: Card[]; distance: number }[] {
    if (most === 0 || key.length > LONGEST_NAME || this.#comparisons > MOST_COMPARISONS) return [];
    const names = [...this.#index.byName, ...this.#index.byTitle];
    this.#comparisons += names.length;
    return names
      .map(([name, cards]) => ({ cards, distance: editDistance(key, name, most) }))
      .filter(({ distance }) => distance <= most)
      .sort((a, b) => a.distance - b.distance);
  }
}

function indexOf(game: CardGame): NameIndex {
  const originals = game.printings.filter(isOriginal);
  const byName = Map.groupBy(originals, (card) => keyOf(fullName(card)));
  const alias = (name: string, card: Card | undefined): void => {
    if (card && !byName.has(keyOf(name))) byName.set(keyOf(name), [card]);
  };
  // A later printing may be named otherwise, and either face of `Fire // Ice` will do.
  for (const card of game.printings) {
    const original = game.get(card.originalId) ?? card;
    if (card.title !== original.title || card.subtitle !== original.subtitle) alias(fullName(card), original);
    if (card === original && card.title.includes(' // '))
      for (const face of card.title.split(' // ')) alias(face, card);
  }
  if (isLotr(game)) for (const [id, name] of Object.entries(GEMP_NAMES)) alias(name, game.get(id));

  const subtitled = originals.filter(({ subtitle }) => subtitle);
  const byTitle = Map.groupBy(subtitled, ({ title }) => keyOf(title));
  for (const title of byTitle.keys()) if (byName.has(title)) byTitle.delete(title);
  byName.delete('');
  return { byName, byTitle };
}

/** People leave out spaces, hyphens and a leading "The" at will. */
function keyOf(name: string): string {
  return nameKey(name).replace(/^the /, '').replaceAll(' ', '');
}
