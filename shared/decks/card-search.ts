import { fold, foldWords } from '../core/fold.ts';
import { type Card, fullName } from './card.ts';
import type { CardIndex } from './card-index.ts';

interface Searchable {
  card: Card;
  /** Folded, with a space in front, so that ` word` finds the start of any word. */
  name: string;
  facts: string;
}

/** Finds printings by collector's number, or by the beginnings of words in their name and facts. */
export class CardSearch {
  readonly #index: CardIndex;
  #searchables: Searchable[] | undefined;

  constructor(index: CardIndex) {
    this.#index = index;
  }

  /** Best first: names that begin with the query, names that hold its words, then matches by facts. */
  find(query: string): readonly Card[] {
    const byNumber = this.#index.find(query);
    if (byNumber) return [byNumber];
    const words = foldWords(query).map((word) => ` ${word}`);
    if (words.length === 0) return this.#index.printings;

    this.#searchables ??= this.#index.printings.map(toSearchable);
    const phrase = words.join('');
    const [leading, named, others]: [Card[], Card[], Card[]] = [[], [], []];
    for (const { card, name, facts } of this.#searchables) {
      if (name.startsWith(phrase)) leading.push(card);
      else if (words.every((word) => name.includes(word))) named.push(card);
      else if (words.every((word) => name.includes(word) || facts.includes(word))) others.push(card);
    }
    return [...leading, ...named, ...others];
  }
}

function toSearchable(card: Card): Searchable {
  const facts = [card.id, card.culture, card.type, card.race, card.itemClass, ...card.keywords];
  return { card, name: ` ${fold(fullName(card))}`, facts: ` ${fold(facts.join(' '))}` };
}
