import type { Catalogue, CatalogueCard } from '../core/catalogue.ts';
import { kept } from '../core/kept.ts';
import { type Card, fullName, isOriginal } from './card.ts';
import type { CardGame } from './card-game.ts';
import { lotrContents } from './lotr/catalogue.ts';
import { isLotr } from './lotr/game.ts';

const CARDS_IN_A_STEP = 2500;

const made = new WeakMap<CardGame, Catalogue>();
const cardsSoFar = new WeakMap<CardGame, CatalogueCard[]>();

/** What a collection matches its rows against. It is the same object each time, and has no boxes. */
export function catalogueOfGame(game: CardGame): Catalogue {
  return kept(made, game, () => ({
    id: game.id,
    title: game.definition.title,
    sets: game.sets.map(({ id, name, abbreviation }) => ({ id, name, abbreviation })),
    boxes: [],
    ...(isLotr(game) ? lotrContents(game) : { cards: addCards(game, Infinity) }),
  }));
}

/** Does a small part of what `catalogueOfGame` would otherwise do at once. False once all of it is done. */
export function prepareMoreCatalogue(game: CardGame): boolean {
  return !isLotr(game) && addCards(game, CARDS_IN_A_STEP).length < game.printings.length;
}

function addCards(game: CardGame, most: number): CatalogueCard[] {
  const cards = kept(cardsSoFar, game, () => []);
  for (const card of game.printings.slice(cards.length, cards.length + most))
    cards.push(toCatalogueCard(card, game));
  return cards;
}

function toCatalogueCard(card: Card, game: CardGame): CatalogueCard {
  const [name, code] = [fullName(card), game.cell(card, 'code')];
  const shortName = card.subtitle ? card.title : name.split(' // ')[0];
  return {
    id: card.id,
    code: '',
    name,
    sets: card.set ? [card.set] : [],
    number: game.cell(card, 'number'),
    detail: game.describe(card),
    tone: game.tone(card),
    otherCodes: code && code !== card.id ? [card.id, code] : [card.id],
    ...(shortName && shortName !== name && { otherNames: [shortName] }),
    ...(!isOriginal(card) && { printingOf: card.originalId }),
  };
}
