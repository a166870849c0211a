// What is ticked off while a set-up is laid out, by the host and on the phones alike.
import { listed } from '../../core/words.ts';
import { sortCards } from '../sort.ts';
import type { ShownCard, ShownExtra, ShownSetup } from './shown.ts';

export interface PhoneSetup {
  setup: ShownSetup;
  priceName: string;
}

interface ChecklistLine {
  id: string;
  title: string;
  count: number | null;
  detail: string;
}

export function checklistOf({ checklist, extras }: ShownSetup): ChecklistLine[] {
  const decks = Map.groupBy(
    extras.filter(({ kind }) => kind === 'deck'),
    ({ label }) => label,
  );
  return [
    ...checklist.map(({ id, title, count, causes }) => ({
      id: `item ${id}`,
      title,
      count,
      detail: causes.length > 0 ? `for ${listed(causes, 3)}` : '',
    })),
    ...[...decks].map(([title, cards]) => ({
      id: `deck ${title}`,
      title,
      count: cards.length,
      detail: sortCards(cards, 'expansion')
        .map((card) => card.title)
        .join(', '),
    })),
  ];
}

/** On a phone the cards are ticked off too, under these ids. */
export function cardLine({ id }: ShownCard): string {
  return `card ${id}`;
}

export function extraLine({ step, id, by }: ShownExtra): string {
  return `extra ${step} ${id} ${by?.id ?? ''}`;
}
