// What the kinds of card list have in common: an entry, and the making of a card from it.
import { fold } from '../../../core/fold.ts';
import type { LotrCard } from '../card.ts';
import type { CardText } from '../card-text.ts';
import type { Additions } from '../tables.ts';

/** What one file brings. */
export interface CardList extends Additions {
  texts: [id: string, text: CardText][];
}

/** One entry of a list. Its facts are used only if the catalogue lacks the card. */
export interface ListedCard extends CardText {
  facts: Pick<LotrCard, 'title' | 'type' | 'set' | 'rarity' | 'gempId' | 'lackeyId'> &
    Partial<Omit<LotrCard, 'number'>>;
  number: number | null;
  setName: string;
  line?: number;
}

export const SITE_PATHS = ['Fellowship', 'Towers', 'King', 'Shadows'];

export function toSide(text: string): LotrCard['side'] {
  const side = fold(text);
  return side.startsWith('free') ? 'Free Peoples' : side === 'shadow' ? 'Shadow' : '';
}

export function toCard({ facts }: ListedCard, id: string, number: number): LotrCard {
  return {
    subtitle: '',
    unique: false,
    side: '',
    culture: '',
    race: '',
    itemClass: '',
    keywords: [],
    phases: [],
    twilight: null,
    strength: null,
    vitality: null,
    resistance: null,
    signet: '',
    siteNumber: null,
    block: '',
    home: '',
    ringBearer: false,
    ...facts,
    id,
    collectorInfo: id,
    number,
    titleKey: fold(facts.title).replaceAll(' ', ''),
    printing: 'original',
    originalId: id,
  };
}
