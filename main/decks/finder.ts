import type { Finding } from '#shared/calls/library.ts';
import { type Card, describeCard, fullName, isOriginal } from '#shared/decks/card.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import type { Finder } from '../core/feature.ts';
import { lotrCards } from './cards.ts';
import { starterDecks } from './starters.ts';

const made = new WeakMap<CardIndex, Finding[]>();

/** Each card once, unless the query is the id of one printing. */
export const finder: Finder = ({ store }, query) => {
  const cards = lotrCards(store);
  const named = cards.find(query);
  if (named) return [{ ...cardFinding(named), isAnswer: true }];
  const findings = made.get(cards) ?? [
    ...cards.printings.filter(isOriginal).map(cardFinding),
    ...starterFindings(cards),
  ];
  made.set(cards, findings);
  return findings;
};

function cardFinding(card: Card): Finding {
  return {
    title: fullName(card),
    detail: `${card.id} · ${describeCard(card)}`,
    label: 'Card',
    tool: 'decks',
    action: { route: { tool: 'decks', path: ['card', card.id] }, ownWindow: false },
  };
}

function starterFindings(cards: CardIndex): Finding[] {
  return starterDecks(cards).map(({ id, name, set, edition }) => ({
    title: `${name} starter`,
    detail: `${cards.setName(set)}${edition === 'box' ? '' : `, as ${edition} lists it`}`,
    label: 'New deck',
    tool: 'decks',
    action: { call: 'shelf:copy-starter', input: { starterId: id } },
  }));
}
