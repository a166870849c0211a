import { type Card, fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { type Deck, entriesIn } from '../deck.ts';
import { layoutOf, MAYBE, type Zone } from '../layout.ts';
import { cardsInOrder } from '../order.ts';
import type { NamedDeck } from './listing.ts';

/** A list for people. Each card is followed by what tells its printing, so that it reads back as the same. */
export function writePlainText({ name, deck }: NamedDeck, game: CardGame): string {
  const maybe = entriesIn(deck, MAYBE.id).length > 0 ? [MAYBE] : [];
  const unplaced = deck.unplaced.map(
    ({ quantity, text, id }) => `${quantity}x ${text}${id !== null && isLotr(game) ? ` (${id})` : ''}`,
  );
  const parts = [
    `Deck: ${name.replace(/\s+/g, ' ')}${isLotr(game) ? '' : `\nGame: ${game.definition.title}`}`,
    writeZones(deck, [...zonesToWrite(deck, game), ...maybe], game, (card) => printingName(card, game)),
    ...(unplaced.length > 0 ? [['Unplaced:', ...unplaced].join('\n')] : []),
    ...(deck.notes.trim() ? [`Notes\n${deck.notes}`] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** What Arena, Moxfield and most other sites take: `4 Name (SET) 12`, with a commander first. */
export function writeArenaText({ deck }: NamedDeck, game: CardGame): string {
  const { zones, leadZone, drawZones } = layoutOf(game);
  const blocks = zones
    .toSorted((a, b) => Number(b.id === leadZone) - Number(a.id === leadZone))
    .flatMap(({ id, label }) => {
      const lines = cardsInOrder(deck, id, game).map(
        ({ card, quantity }) => `${quantity} ${printingName(card, game)}`,
      );
      return lines.length > 0 ? [[drawZones.includes(id) ? 'Deck' : label, ...lines].join('\n')] : [];
    });
  return `${blocks.join('\n\n')}\n`;
}

export function setCode(card: Card, game: CardGame): string {
  return game.sets.find(({ id }) => id === card.set)?.abbreviation || card.set;
}

/** A card's name, with what tells its printing. */
export function printingName(card: Card, game: CardGame): string {
  if (isLotr(game)) return `${fullName(card)} (${card.id})`;
  const set = setCode(card, game);
  const number = game.cell(card, 'number');
  if (set === '' || /[()[\]]/.test(set)) return fullName(card);
  return `${fullName(card)} (${set})${/^[^\s()]+$/.test(number) ? ` ${number}` : ''}`;
}

/** Every zone, so that a reader sees which are empty, but the Map that most formats lack. */
export function zonesToWrite(deck: Deck, game: CardGame): Zone[] {
  return layoutOf(game).zones.filter(
    ({ id }) => !isLotr(game) || id !== 'map' || entriesIn(deck, id).length > 0,
  );
}

/** Zones of one card that follow each other stand together, a line each. */
export function writeZones<GameCard extends Card>(
  deck: Deck,
  zones: readonly Zone[],
  game: CardGame<GameCard>,
  nameOf: (card: GameCard) => string,
): string {
  const blocks = zones.map(({ id, label, holds }, at) => {
    const names = cardsInOrder(deck, id, game)
      .filter(({ quantity }) => quantity > 0)
      .map(({ card, quantity }) => (holds === 'copies' ? `${quantity}x ` : '') + nameOf(card));
    const gap = at === 0 ? '' : holds === 'one' && zones[at - 1]?.holds === 'one' ? '\n' : '\n\n';
    return gap + [`${label}:`, ...names].join(holds === 'one' ? ' ' : '\n');
  });
  return blocks.join('');
}
