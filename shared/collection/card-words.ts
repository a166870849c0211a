import type { Catalogue, CatalogueCard } from '../core/catalogue.ts';
import { kept } from '../core/kept.ts';

/** A card as a person or a spreadsheet names it. Any of these may be empty. */
export interface CardWords {
  code: string;
  name: string;
  set: string;
  number: string;
}

/** A card of a catalogue that the user made. */
export interface OwnCard extends CardWords {
  id: string;
  detail: string;
  rarity: string;
}

export const NO_WORDS: CardWords = { code: '', name: '', set: '', number: '' };

const TYPED_MARK = '~';
const LONGEST_CODE = 12;
const setNames = new WeakMap<Catalogue['sets'], Map<string | undefined, string>>();

/** The id of a card that is kept as typed. It stays the card's id if the user's catalogue takes the card in. */
export function typedId({ code, name, set, number }: CardWords): string {
  return TYPED_MARK + [code, name, set, number].join('\t');
}

export function wordsOf(card: CatalogueCard, catalogue: Catalogue): CardWords {
  return {
    code: card.code || (card.id.startsWith(TYPED_MARK) ? '' : card.id),
    name: card.name,
    set: setName(catalogue, card.sets[0]),
    number: card.number,
  };
}

export function setName({ sets }: Pick<Catalogue, 'sets'>, id: string | undefined): string {
  return kept(setNames, sets, () => new Map(sets.map((set) => [set.id, set.name]))).get(id) ?? '';
}

/** Empty for an id that is meant for programs, such as Scryfall's. */
export function shownCode(code: string): string {
  return code.length > LONGEST_CODE ? '' : code;
}

/** The shortest way to say which card is meant. */
export function labelOf({ code, name, set, number }: CardWords): string {
  return name || code || `${set} ${number}`.trim();
}

/** `Aragorn, Ranger of the North (1R89)`. */
export function nameWithCode({ name, code }: Pick<CardWords, 'name' | 'code'>): string {
  return code && code !== name ? `${name} (${code})` : name;
}

export function toCatalogueCard(card: Omit<OwnCard, 'rarity'>): CatalogueCard {
  const { id, code, set, number, detail } = card;
  return { id, code, name: labelOf(card), sets: set ? [set] : [], number, detail, tone: '' };
}

export function toOwnCatalogue(id: string, title: string, cards: readonly OwnCard[]): Catalogue {
  const sets = [...new Set(cards.map(({ set }) => set))].filter(Boolean).map((name) => ({ id: name, name }));
  return { id, title, sets, cards: cards.map(toCatalogueCard), boxes: [], isOwn: true };
}
