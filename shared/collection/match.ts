// What the card of a row becomes: a card of the catalogue, a new one, or one that is kept as typed.
import type { CatalogueCard } from '../core/catalogue.ts';
import { type CardLookup, isCalled } from './card-lookup.ts';
import { type CardWords, typedId, wordsOf } from './card-words.ts';
import { ROLES } from './columns.ts';
import type { Lot } from './holding.ts';
import { type Hints, identify, type Identity } from './identify.ts';

export interface MatchedCard {
  id: string;
  words: CardWords;
  /** `new` is for the user's own catalogue to take in. */
  status: 'known' | 'typed' | 'new';
}

export interface Match extends MatchedCard, Pick<Identity, 'doubt'> {
  /** What the row called the card, if the catalogue's words for it say less or something else. */
  listedAs?: string;
}

/** With `grows`, a card that is not surely in the catalogue is a new one. */
export function cardMatcher(lookup: CardLookup, grows: boolean): (words: CardWords, hints: Hints) => Match {
  const { catalogue } = lookup;
  const own = catalogue.isOwn ? catalogue.cards : [];
  // A renamed card is still known by its first words, which its id is made of, unless another has taken those.
  const byWords = new Map<string, CatalogueCard>([
    ...own.map((card) => [card.id, card] as const),
    ...own.map((card) => [typedId(wordsOf(card, catalogue)), card] as const),
  ]);
  return (words, hints) => {
    const id = typedId(words);
    const exact = byWords.get(id) ?? byWords.get(typedId({ ...words, set: hints.setCode ?? words.set }));
    const { card, doubt }: Identity = exact ? { card: exact } : identify(lookup, words, hints);
    // A name alone that several cards have is one of those, and not one more.
    const isOneOfSeveral = doubt?.code === 'ambiguous-card' && !words.code && !words.set && !words.number;
    if (grows && doubt && !isOneOfSeveral) return { id, words, status: 'new' };
    if (!card) return { id, words, status: 'typed', doubt };

    const isGuess = doubt && doubt.code !== 'rarity-differs' && (words.set || words.number);
    const listedAs = isGuess ? spelledOut(words) : exact ? undefined : listingOf(words, card);
    return { id: card.id, words: wordsOf(card, catalogue), status: 'known', doubt, listedAs };
  };
}

/** A row's own words, if they say more than the card's: `Pikachu (Red Cheeks)` for Pikachu, or a number that it lacks. */
export function listingOf(words: CardWords, card: CatalogueCard): string | undefined {
  const isRenamed = words.name && (words.code || words.number) && !isCalled(card, words.name);
  return isRenamed || (words.number && !card.number) ? spelledOut(words) : undefined;
}

function spelledOut({ code, name, set, number }: CardWords): string {
  return [code, name, set, number].filter(Boolean).join(' ');
}

export function keepingListing(lot: Lot, listedAs: string | undefined): Lot {
  return listedAs ? { ...lot, extra: { 'Listed as': listedAs, ...lot.extra } } : lot;
}

/** A lot keeps its row's hints among its other columns, for the day that its collection moves to another catalogue. */
export function hintsIn({ extra = {} }: Pick<Lot, 'extra'>): Hints {
  return { rarity: extra[ROLES.rarity], setCode: extra[ROLES.setCode], outsideId: extra[ROLES.outsideId] };
}
