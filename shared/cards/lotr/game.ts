import { type Card, isOriginal } from '../card.ts';
import { CardGame, type Face } from '../card-game.ts';
import { type Column, toColumn } from '../column.ts';
import type { CardSet, Field, GameFormat } from '../definition.ts';
import { describeCard, isErrata, type LotrCard, toneOf } from './card.ts';
import { type CardText, type CardTexts, NO_TEXTS, textOf } from './card-text.ts';
import { LOTR_FIELDS, lotrDefinition } from './definition.ts';
import { faceOf } from './face.ts';
import { type LotrFormat, FORMATS } from './formats.ts';
import { poolOf } from './pool.ts';

/** These rarities share one run of numbers in a set. The foil series and the masterworks each have their own. */
const MAIN_RARITIES = new Set(['C', 'U', 'R', 'R+', 'P', 'S', '_', '']);

export function isLotr(game: CardGame): game is LotrGame {
  return game instanceof LotrGame;
}

/** What the LOTR TCG has beyond any card game: collector's numbers, errata versions, and text that is added later. */
export class LotrGame extends CardGame<LotrCard> {
  readonly errata: readonly LotrCard[];
  readonly formats: readonly LotrFormat[] = FORMATS;
  readonly #byNumber = new Map<string, LotrCard>();
  readonly #readTexts: () => CardTexts;
  #texts: CardTexts | undefined;

  constructor(cards: readonly LotrCard[], sets: readonly CardSet[], readTexts = (): CardTexts => NO_TEXTS) {
    super(lotrDefinition([...sets]), cards, (field) => this.#columnOf(field));
    this.#readTexts = readTexts;
    this.errata = cards.filter(isErrata);
    for (const card of this.printings) {
      const key = numberKey(card.set, card.rarity, card.number);
      if (!this.#byNumber.has(key) || card.id === card.collectorInfo) this.#byNumber.set(key, card);
    }
  }

  /** The few cards that are promos only should not open a list. */
  override get originals(): readonly LotrCard[] {
    return this.printings.filter(isOriginal).sort((a, b) => Number(a.set === '0') - Number(b.set === '0'));
  }

  /** `1r89`, `1 R 089`, or `1U89`, since sources dispute some rarities and the set and number settle it. */
  override find(typed: string): LotrCard | undefined {
    const id = typed.replace(/\s/g, '').toUpperCase();
    const [, set, rarity = '', number] = /^(V\d|\d+)([A-Z]+\+?|_)(\d+)$/.exec(id) ?? [];
    if (this.get(id) || set === undefined) return this.get(id);
    return this.#byNumber.get(numberKey(set.replace(/^0(?=\d)/, ''), rarity, Number(number)));
  }

  /** `15C60` is three cards, and an errata id finds its original. */
  override lookUp(typed: string): readonly LotrCard[] {
    const card = this.find(typed);
    if (!card) return [];
    const info = typed.replace(/\s/g, '').toUpperCase();
    if (info !== card.id && info === card.collectorInfo)
      return this.printings.filter(({ collectorInfo }) => collectorInfo === info);
    return [this.get(card.id.replace(/-PC$/, '')) ?? card];
  }

  written(card: LotrCard): CardText | undefined {
    return textOf(card, (this.#texts ??= this.#readTexts()));
  }

  override isPrinted(card: LotrCard): boolean {
    return !isErrata(card);
  }

  override label(card: LotrCard): string {
    return card.id;
  }

  override describe(card: LotrCard): string {
    return describeCard(card);
  }

  override tone(card: LotrCard): string {
    return toneOf(card);
  }

  override chip(card: LotrCard): { text: string; isSquare: boolean } {
    const isSite = card.type === 'Site';
    return { text: String((isSite ? card.siteNumber : card.twilight) ?? '–'), isSquare: isSite };
  }

  override face(card: LotrCard): Face {
    return faceOf(card);
  }

  protected override poolTest(format: GameFormat): (card: Card) => boolean {
    return (card) => poolOf(format as LotrFormat, this).allows(card as LotrCard);
  }

  #columnOf(field: Field): Column {
    const read = LOTR_FIELDS.get(field);
    return toColumn(
      this.cards.map((card) =>
        [read?.(card, this) ?? '']
          .flat()
          .filter((value) => value !== false)
          .join(';'),
      ),
    );
  }
}

function numberKey(set: string, rarity: string, number: number): string {
  return `${set} ${MAIN_RARITIES.has(rarity) ? '' : rarity} ${number}`;
}
