// What the two kinds of card list have in common: an entry, and the making of a card from it.
import { fold } from '../../core/fold.ts';
import type { Card } from '../card.ts';
import type { CardText } from './card-text.ts';

/** One entry of a list. Its facts are used only if the catalogue lacks the card. */
export interface ListedCard extends CardText {
  facts: Pick<Card, 'title' | 'type' | 'set' | 'rarity' | 'gempId' | 'lackeyId'> &
    Partial<Omit<Card, 'number'>>;
  number: number | null;
  setName: string;
  line?: number;
}

export const SITE_PATHS = ['Fellowship', 'Towers', 'King', 'Shadows'];

export function toSide(text: string): Card['side'] {
  const side = fold(text);
  return side.startsWith('free') ? 'Free Peoples' : side === 'shadow' ? 'Shadow' : '';
}

export function toCard({ facts }: ListedCard, id: string, number: number): Card {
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
