import type { Catalogue, CatalogueCard } from '../core/catalogue.ts';
import { fold, foldWords } from '../core/fold.ts';

type Cards = readonly CatalogueCard[];

export interface CodeMatch {
  cards: Cards;
  /** The set and number fit, and the rarity letter between them does not. */
  rarityDiffers?: boolean;
}

/** A catalogue's cards by each thing that they go by. More than one may fit. */
export class CardLookup {
  readonly catalogue: Catalogue;
  readonly #byCode: Map<string, Cards>;
  readonly #byOtherCode: Map<string, Cards>;
  readonly #byNumber: Map<string, Cards>;
  readonly #byName: Map<string, Cards>;
  readonly #byOtherName: Map<string, Cards>;
  readonly #setsByName: Map<string, readonly { id: string }[]>;
  readonly #setsByInitials: Map<string, readonly { id: string }[]>;

  constructor(catalogue: Catalogue) {
    const { cards, sets, isOwn } = catalogue;
    this.catalogue = catalogue;
    this.#byCode = indexBy(cards, ({ id, code }) => [codeKey(isOwn ? code : id)]);
    this.#byOtherCode = indexBy(cards, ({ otherCodes = [] }) => otherCodes.map(codeKey));
    this.#byNumber = indexBy(cards, (card) =>
      card.number ? (card.sets.length > 0 ? card.sets : ['']).map((set) => numberKey(set, card.number)) : [],
    );
    const firstPrintingsFirst = cards.toSorted(
      (a, b) => Number('printingOf' in a) - Number('printingOf' in b),
    );
    this.#byName = indexBy(firstPrintingsFirst, ({ name }) => [nameKey(name)]);
    this.#byOtherName = indexBy(firstPrintingsFirst, ({ otherNames = [] }) => otherNames.map(nameKey));
    this.#setsByName = indexBy(sets, ({ id, name }) => [id, ...withAndWithoutThe(name)].map(setKey));
    // In the user's own catalogue, a set called `BS` is a new set, and not `Base Set`.
    this.#setsByInitials = indexBy(isOwn ? [] : sets, ({ name }) => withAndWithoutThe(name).map(initials));
  }

  /** The id of the set called `1`, `Set 01`, `Fellowship of the Ring`, `1 - The Fellowship of the Ring` or `FotR`. */
  set(text: string): string | undefined {
    const key = setKey(text);
    const fitting =
      this.#setsByName.get(key) ??
      this.#setsByName.get(key.replace(/^set /, '')) ??
      this.#setsByName.get(key.replace(/^(set )?\d+ /, '')) ??
      this.#setsByInitials.get(key);
    return fitting?.length === 1 ? fitting[0]?.id : undefined;
  }

  /** `1R89`, `1 r 089`, another program's id, or a set followed by a number. */
  code(text: string): CodeMatch {
    const key = codeKey(text);
    const cards = this.#byCode.get(key) ?? this.#byOtherCode.get(key);
    if (cards) return { cards };
    const parts = key.split(' ');
    for (let cut = parts.length - 1; cut > 0 && cut >= parts.length - 3; cut--) {
      const set = this.set(parts.slice(0, cut).join(' '));
      const match = set === undefined ? undefined : this.number(set, parts.slice(cut).join(' '));
      if (match?.cards.length) return match;
    }
    return { cards: [] };
  }

  /** `89`, `R89` or `89/365` in the set of this id, which is empty for cards that are in no set. */
  number(set: string, text: string): CodeMatch {
    const number = text.replace(/\/\s*\d+$/, '').trimEnd();
    const key = codeKey(`${set} ${number}`);
    const asCode = set && number ? (this.#byCode.get(key) ?? this.#byOtherCode.get(key)) : undefined;
    const cards =
      this.#byNumber.get(numberKey(set, text)) ?? asCode ?? this.#byNumber.get(numberKey(set, number));
    if (cards) return { cards };
    const [, rarity = '', rest = ''] = /^(\p{L}+) (\d.*)$/u.exec(codeKey(number)) ?? [];
    const isRarity = this.catalogue.rarities?.some((known) => codeKey(known) === rarity);
    return { cards: isRarity ? this.number(set, rest).cards : [], rarityDiffers: true };
  }

  name(text: string): Cards {
    const key = nameKey(text);
    return this.#byName.get(key) ?? this.#byOtherName.get(key) ?? [];
  }
}

/** Runs of letters and of digits, without leading zeros. Digits alone keep theirs: `00090` is a whole id, and `90` is not. */
function codeKey(text: string): string {
  return /^\d+$/.test(text) ? text : setKey(text);
}

function setKey(text: string): string {
  const runs = fold(text).match(/\d+|[^\d ]+/g) ?? [];
  return runs.map((run) => run.replace(/^0+(?=\d)/, '')).join(' ');
}

function numberKey(set: string, number: string): string {
  return `${set}\t${setKey(number)}`;
}

/** A name made only of signs, such as `?`, is compared as it is. */
function nameKey(name: string): string {
  return foldWords(name).join('') || name;
}

function withAndWithoutThe(name: string): string[] {
  return [name, name.replace(/^the /i, '')];
}

function initials(name: string): string {
  const words = foldWords(name);
  return words.length > 1 ? words.map((word) => word[0]).join('') : '';
}

function indexBy<Item>(items: readonly Item[], keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (key && index.get(key)?.push(item) === undefined) index.set(key, [item]);
    }
  }
  return index;
}
