import { type Card, type CardSet, isErrata } from './card.ts';
import { type DeckFormat, FORMATS } from './legality/formats.ts';

/** These rarities share one run of numbers in a set. The foil series and the masterworks each have their own. */
const MAIN_RARITIES = new Set(['C', 'U', 'R', 'R+', 'P', 'S', '_', '']);

/** The LOTR TCG's cards, and the ways to look one up. */
export class CardIndex {
  /** Everything that was printed, which leaves out the errata versions. */
  readonly printings: readonly Card[];
  readonly errata: readonly Card[];
  readonly sets: readonly CardSet[];
  readonly formats: readonly DeckFormat[] = FORMATS;
  readonly #byId: Map<string, Card>;
  readonly #byOriginal: Map<string, Card[]>;
  readonly #byNumber = new Map<string, Card>();

  constructor(cards: readonly Card[], sets: readonly CardSet[]) {
    this.printings = cards.filter((card) => !isErrata(card));
    this.errata = cards.filter(isErrata);
    this.sets = sets;
    this.#byId = new Map(cards.map((card) => [card.id, card]));
    this.#byOriginal = Map.groupBy(cards, (card) => card.originalId);
    for (const card of this.printings) {
      const key = numberKey(card.set, card.rarity, card.number);
      if (!this.#byNumber.has(key) || card.id === card.collectorInfo) this.#byNumber.set(key, card);
    }
  }

  get(id: string): Card | undefined {
    return this.#byId.get(id);
  }

  /**
   * Looks up an id as someone typed it: `1r89`, `1 R 089`, or `1U89`, since sources dispute some
   * rarities and the set and number settle it.
   */
  find(typed: string): Card | undefined {
    const id = typed.replace(/\s/g, '').toUpperCase();
    const [, set, rarity = '', number] = /^(V\d|\d+)([A-Z]+\+?|_)(\d+)$/.exec(id) ?? [];
    if (this.#byId.has(id) || set === undefined) return this.#byId.get(id);
    return this.#byNumber.get(numberKey(set.replace(/^0(?=\d)/, ''), rarity, Number(number)));
  }

  /** Every printing and errata version of a card, the original first. */
  versionsOf(card: Card): Card[] {
    const versions = this.#byOriginal.get(card.originalId) ?? [];
    return versions.toSorted((a, b) => Number(b.id === b.originalId) - Number(a.id === a.originalId));
  }

  setName(id: string): string {
    return this.sets.find((set) => set.id === id)?.name ?? id;
  }
}

function numberKey(set: string, rarity: string, number: number): string {
  return `${set} ${MAIN_RARITIES.has(rarity) ? '' : rarity} ${number}`;
}
