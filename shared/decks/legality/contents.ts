import { sum } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { type Card, fullName } from '../card.ts';
import type { CardIndex } from '../card-index.ts';
import type { Deck, Zone } from '../deck.ts';
import type { Fault, Rule } from './violation.ts';

export interface Line {
  card: Card;
  zone: Zone;
  quantity: number;
}

/** What the rules need to know of a deck, worked out once for all formats. */
export interface Contents {
  lines: Line[];
  unknownIds: string[];
  zones: Record<Zone, Line[]>;
  /** The titles of which there is more than one copy. */
  repeatedTitles: { lines: Line[]; copies: number }[];
}

export function contentsOf(deck: Deck, cards: CardIndex): Contents {
  const lines: Line[] = [];
  const unknownIds: string[] = [];
  const zones: Contents['zones'] = {
    'ring-bearer': [],
    ring: [],
    site: [],
    'free-peoples': [],
    shadow: [],
    map: [],
  };
  for (const { id, zone, quantity } of deck.entries) {
    if (quantity <= 0) continue;
    const card = cards.get(id);
    if (card) lines.push({ card, zone, quantity });
    else unknownIds.push(id);
  }
  for (const line of lines) zones[line.zone].push(line);
  const repeatedTitles = groupsOf(lines, (card) => card.titleKey)
    .map((group) => ({ lines: group, copies: copiesIn(group) }))
    .filter(({ copies }) => copies > 1);
  return { lines, unknownIds, zones, repeatedTitles };
}

export function copiesIn(lines: readonly Line[]): number {
  return sum(lines.map(({ quantity }) => quantity));
}

/** No group is empty. */
export function groupsOf(lines: readonly Line[], keyOf: (card: Card) => unknown): Line[][] {
  return [...Map.groupBy(lines, ({ card }) => keyOf(card)).values()];
}

/** `Athelas`, or `Athelas; Aragorn, King in Exile`: names can hold commas of their own. */
export function namesOf(lines: readonly Line[]): string {
  const names = [...new Set(lines.map(({ card }) => fullName(card)))];
  return names.length > 3
    ? listed([names.slice(0, 2).join('; '), `${names.length - 2} more`])
    : names.join('; ');
}

export function fault(rule: Rule, lines: readonly Line[], word: () => string): Fault {
  return { rule, cards: lines.map(({ card }) => card.id), word };
}
