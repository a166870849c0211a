import type { Finding } from '#shared/calls/library.ts';
import { kept } from '#shared/core/kept.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import type { Finder } from '../core/feature.ts';
import { lotrCards } from './cards.ts';
import { starterDecks } from './starters.ts';

const made = new WeakMap<CardIndex, Finding[]>();

export const finder: Finder = ({ store }) => {
  const cards = lotrCards(store);
  return kept(made, cards, () => starterFindings(cards));
};

function starterFindings(cards: CardIndex): Finding[] {
  return starterDecks(cards).map(({ id, name, set, edition }) => ({
    title: `${name} starter`,
    detail: `${cards.setName(set)}${edition === 'box' ? '' : `, as ${edition} lists it`}`,
    label: 'New deck',
    tool: 'decks',
    action: { call: 'shelf:copy-starter', input: { starterId: id } },
  }));
}
