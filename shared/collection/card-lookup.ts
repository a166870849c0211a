import { nameKey } from '../cards/name-key.ts';
import type { Catalogue, CatalogueCard } from '../core/catalogue.ts';
import { fold, foldWords } from '../core/fold.ts';
import { kept } from '../core/kept.ts';
import { LazyIndex } from './lazy-index.ts';

type Cards = readonly CatalogueCard[];

export interface CodeMatch {
  cards: Cards;
  /** The set and number fit, and the rarity letter between them does not. */
  rarityDiffers?: boolean;
}

const NO_SET = '\0';

const lookups = new WeakMap<Catalogue, CardLookup>();

export function lookupFor(catalogue: Catalogue): CardLookup {
  return kept(lookups, catalogue, () => new CardLookup(catalogue));
}

/** A catalogue's cards by each thing that they go by. More than one may fit. */
export class CardLookup {
  readonly catalogue: Catalogue;
  readonly #byId: LazyIndex<CatalogueCard>;
  readonly #byCode: LazyIndex<CatalogueCard>;
  readonly #byOtherCode: LazyIndex<CatalogueCard>;
  readonly #bySet: LazyIndex<CatalogueCard>;
  readonly #byNumberInSet = new Map<string, LazyIndex<CatalogueCard>>();
  readonly #byName: LazyIndex<CatalogueCard>;
  readonly #byOtherName: LazyIndex<CatalogueCard>;
  readonly #setsByName: LazyIndex<Catalogue['sets'][number]>;
  readonly #setsByAbbreviation: LazyIndex<Catalogue['sets'][number]>;
  readonly #setsByInitials: LazyIndex<Catalogue['sets'][number]>;

  constructor(catalogue: Catalogue) {
    const { cards, sets, isOwn } = catalogue;
    this.catalogue = catalogue;
    this.#byId = new LazyIndex(cards, ({ id }) => [id]);
    this.#byCode = new LazyIndex(cards, ({ id, code }) =>
      (isOwn || isPlainUuid(id) ? [code] : [id, code]).map(codeKey),
    );
    this.#byOtherCode = new LazyIndex(cards, ({ id, otherCodes = [] }) =>
      otherCodes.filter((code) => code !== id || !isPlainUuid(id)).map(codeKey),
    );
    this.#bySet = new LazyIndex(cards, (card) => (card.sets.length > 0 ? card.sets : [NO_SET]));
    this.#byName = new LazyIndex(cards, ({ name }) => [joinedNameKey(name)]);
    this.#byOtherName = new LazyIndex(cards, ({ name, otherNames = [] }) =>
      [...otherNames, frontFace(name)].filter((other) => other !== name).map(joinedNameKey),
    );
    this.#setsByName = new LazyIndex(sets, ({ id, name }) => [id, ...withAndWithoutThe(name)].map(setKey));
    this.#setsByAbbreviation = new LazyIndex(sets, ({ abbreviation = '' }) => [setKey(abbreviation)]);
    // In the user's own catalogue, a set called `BS` is a new set, and not `Base Set`.
    this.#setsByInitials = new LazyIndex(isOwn ? [] : sets, ({ name }) =>
      withAndWithoutThe(name).map(initials),
    );
  }

  /** Does a small part of what the first typed name would otherwise wait for. False once all of it is done. */
  prepareMore(): boolean {
    const indexes = [this.#byName, this.#byOtherName, this.#bySet, this.#byCode, this.#byOtherCode];
    return indexes.some((index) => index.prepareMore());
  }

  card(id: string): CatalogueCard | undefined {
    return this.#byId.get(id)?.[0];
  }

  /** The id of the set called `1`, `Set 01`, `Fellowship of the Ring`, `1 - The Fellowship of the Ring` or `FotR`. */
  set(text: string): string | undefined {
    const key = setKey(text);
    const fitting =
      this.#setsByName.get(key) ??
      this.#setsByAbbreviation.get(key) ??
      this.#setsByName.get(key.replace(/^set /, '')) ??
      (this.catalogue.isOwn ? undefined : this.#setsByName.get(key.replace(/ set$/, ''))) ??
      this.#setsByName.get(key.replace(/^(set )?\d+ /, '')) ??
      this.#setsByInitials.get(key);
    return fitting?.length === 1 ? fitting[0]?.id : undefined;
  }

  /** `1R89`, `1 r 089`, another program's id, or a set followed by a number. */
  code(text: string): CodeMatch {
    if (!text) return { cards: [] };
    // Most rows of an export end here, and so spare a large catalogue its other indexes.
    const byId = isUuid(text) && this.#byId.get(text.toLowerCase());
    if (byId) return { cards: byId };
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
    const asCode = (): Cards | undefined =>
      set && number ? (this.#byCode.get(key) ?? this.#byOtherCode.get(key)) : undefined;
    const byNumber = this.#byNumberIn(set || NO_SET);
    const cards = byNumber.get(numberKey(text)) ?? asCode() ?? byNumber.get(numberKey(number));
    if (cards) return { cards };
    const [, rarity = '', rest = ''] = /^(\p{L}+) (\d.*)$/u.exec(codeKey(number)) ?? [];
    const isRarity = this.catalogue.rarities?.some((known) => codeKey(known) === rarity);
    return { cards: isRarity ? this.number(set, rest).cards : [], rarityDiffers: true };
  }

  /** First printings come first. */
  name(text: string): Cards {
    if (!text) return [];
    const key = joinedNameKey(text);
    const cards = this.#byName.get(key) ?? this.#byOtherName.get(key);
    if (cards) return cards.toSorted((a, b) => Number('printingOf' in a) - Number('printingOf' in b));
    return frontFace(text) === text ? [] : this.name(frontFace(text));
  }

  #byNumberIn(set: string): LazyIndex<CatalogueCard> {
    return kept(
      this.#byNumberInSet,
      set,
      () => new LazyIndex(this.#bySet.get(set) ?? [], ({ number }) => [numberKey(number)]),
    );
  }
}

/** Whether a card goes by this name. One with two faces goes by its front too. */
export function isCalled({ name, otherNames = [] }: CatalogueCard, text: string): boolean {
  if (name === text) return true;
  const key = joinedNameKey(frontFace(text));
  return [name, ...otherNames].some((known) => joinedNameKey(frontFace(known)) === key);
}

export function isUuid(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
}

/** The index of ids finds it, so it need be in no other. */
function isPlainUuid(id: string): boolean {
  return isUuid(id) && id === id.toLowerCase();
}

/** Runs of letters and of digits, without leading zeros. Digits alone keep theirs: `00090` is a whole id, and `90` is not. */
function codeKey(text: string): string {
  return /^\d*$/.test(text) || isUuid(text) ? text.toLowerCase() : setKey(text);
}

function setKey(text: string): string {
  const runs = fold(text).match(/\d+|[^\d ]+/g) ?? [];
  return runs.map((run) => run.replace(/^0+(?=\d)/, '')).join(' ');
}

/** `?/28` and `!/28` are two numbers, and so are `12` and `12★`. */
function numberKey(number: string): string {
  return setKey(number) + number.replace(/[^!?★†]/g, '');
}

/** Spaces make no difference either. A name made only of punctuation, such as `…`, is compared as it is. */
function joinedNameKey(name: string): string {
  return nameKey(name).replaceAll(' ', '') || name;
}

function frontFace(name: string): string {
  return name.split(' // ', 1)[0] ?? name;
}

function withAndWithoutThe(name: string): string[] {
  return [name, name.replace(/^the /i, '')];
}

function initials(name: string): string {
  const words = foldWords(name);
  return words.length > 1 ? words.map((word) => word[0]).join('') : '';
}
