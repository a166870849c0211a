import type { CardGame } from '../../cards/card-game.ts';
import type { Bounds, DeckRule } from '../../cards/rules.ts';
import { sum } from '../../core/numbers.ts';
import { copiesIn } from '../deck.ts';
import { layoutOf } from '../layout.ts';
import { type Contents, idsOf, type ZonedCopies, linesIn } from './contents.ts';
import { foundBy } from './searches.ts';
import type { Violation } from './violation.ts';

/** Why a rule cannot be checked in this game, if it cannot. */
export function faultOfRule(rule: DeckRule, game: CardGame): string | undefined {
  if ('column' in rule && (rule.column || rule.kind !== 'copies') && !game.fieldByKey(rule.column))
    return `The game has no column “${rule.column}”.`;
  const lost =
    'zones' in rule
      ? rule.zones.find((zone) => !layoutOf(game).zones.some(({ id }) => id === zone))
      : undefined;
  if (lost !== undefined) return `The game has no zone “${lost}”.`;
  const search = 'search' in rule ? rule.search : 'except' in rule ? rule.except : '';
  return search ? foundBy(search, game).fault : undefined;
}

/** How a deck breaks one rule. The lists of cards are judged together, in `check.ts`. */
export function breachesOf(rule: DeckRule, contents: Contents, game: CardGame): Violation[] {
  if ('cards' in rule || faultOfRule(rule, game) !== undefined) return [];
  if (rule.kind === 'copies') return copyBreaches(rule, contents, game);
  const { zones } = rule;
  const lines = linesIn(contents, zones);
  switch (rule.kind) {
    case 'size': {
      const isMain = zones.length === 0 || layoutOf(game).drawZones.some((zone) => zones.includes(zone));
      const size = outside(rule, copiesIn(lines));
      return size ? [{ rule: isMain ? 'deck-size' : 'zone-size', zones, ...size, cards: [] }] : [];
    }
    case 'equal': {
      const counts = zones.map((zone) => ({ zone, have: copiesIn(linesIn(contents, [zone])) }));
      return new Set(counts.map(({ have }) => have)).size > 1
        ? [{ rule: 'equal-sides', counts, cards: [] }]
        : [];
    }
    case 'count': {
      const { originalIds } = foundBy(rule.search, game);
      const found = lines.filter(({ card }) => originalIds.has(card.originalId));
      const count = outside(rule, copiesIn(found));
      return count
        ? [{ rule: 'count', zones, search: rule.search, ...count, cards: blamed(count, found) }]
        : [];
    }
    case 'sum': {
      const field = game.fieldByKey(rule.column);
      const valueOf = ({ card, quantity }: ZonedCopies): number =>
        ((field && game.number(card, field)) ?? 0) * quantity;
      const total = outside(rule, sum(lines.map(valueOf)));
      const adding = lines.filter((line) => valueOf(line) > 0);
      return total
        ? [{ rule: 'sum', zones, column: rule.column, ...total, cards: blamed(total, adding) }]
        : [];
    }
    case 'within': {
      const field = game.fieldByKey(rule.column);
      const valuesOf = ({ card }: ZonedCopies): string[] => (field ? game.values(card, field) : []);
      const allowed = new Set(lines.flatMap(valuesOf));
      const beyond = contents.lines.filter((line) => valuesOf(line).some((value) => !allowed.has(value)));
      const isBroken = lines.length > 0 && beyond.length > 0;
      return isBroken ? [{ rule: 'within', zones, column: rule.column, cards: idsOf(beyond) }] : [];
    }
  }
}

function outside({ min, max }: Bounds, have: number): (Bounds & { have: number }) | null {
  return have < (min ?? -Infinity) || have > (max ?? Infinity) ? { min, max, have } : null;
}

function blamed({ have, max }: Bounds & { have: number }, lines: readonly ZonedCopies[]): string[] {
  return have > (max ?? Infinity) ? idsOf(lines) : [];
}

function copyBreaches(
  rule: DeckRule & { kind: 'copies' },
  { byTitle }: Contents,
  game: CardGame,
): Violation[] {
  const layout = layoutOf(game);
  const field = game.fieldByKey(rule.column);
  const breaches: Violation[] = [];
  for (const lines of byTitle) {
    const first = lines[0];
    const have = copiesIn(lines);
    const max = first && ((field && game.number(first.card, field)) ?? rule.max);
    if (!first || max === null || max === undefined || have <= max) continue;
    if (rule.except && foundBy(rule.except, game).originalIds.has(first.card.originalId)) continue;
    const withZone = lines.find(({ zone }) => zone === layout.leadZone)?.zone;
    breaches.push({
      rule: 'copies',
      title: layout.copyName(first.card),
      have,
      max,
      withZone,
      cards: idsOf(lines),
    });
  }
  return breaches;
}
