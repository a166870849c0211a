// Where the card of a row goes: to a card of the catalogue, to a new one, or in as typed.
import type { CatalogueCard } from '../core/catalogue.ts';
import type { CardLookup } from './card-lookup.ts';
import { type CardWords, typedId, wordsOf } from './card-words.ts';
import { identify, type Identity } from './identify.ts';

export interface PlacedCard {
  id: string;
  words: CardWords;
  /** `new` is for the user's own catalogue to take in. */
  status: 'known' | 'typed' | 'new';
}

/** With `grows`, a card that is not surely in the catalogue is a new one. */
export function cardPlacer(
  lookup: CardLookup,
  grows: boolean,
): (words: CardWords, rarity: string) => PlacedCard & Pick<Identity, 'doubt'> {
  const { catalogue } = lookup;
  const own = catalogue.isOwn ? catalogue.cards : [];
  // A renamed card is still known by its first words, which its id is made of, unless another has taken those.
  const byWords = new Map<string, CatalogueCard>([
    ...own.map((card) => [card.id, card] as const),
    ...own.map((card) => [typedId(wordsOf(card, catalogue)), card] as const),
  ]);
  return (words, rarity) => {
    const id = typedId(words);
    const exact = byWords.get(id);
    const { card, doubt }: Identity = exact ? { card: exact } : identify(lookup, words, rarity);
    // A name alone that several cards have is one of those, and not one more.
    const isOneOfSeveral = doubt?.code === 'ambiguous-card' && !words.code && !words.set && !words.number;
    if (grows && doubt && !isOneOfSeveral) return { id, words, status: 'new' };
    return card
      ? { id: card.id, words: wordsOf(card, catalogue), status: 'known', doubt }
      : { id, words, status: 'typed', doubt };
  };
}
