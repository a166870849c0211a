import { fullName } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import { fieldTitle } from '#shared/cards/field-title.ts';
import type { Bounds } from '../../cards/rules.ts';
import { counted, listed } from '../../core/words.ts';
import { layoutOf, zoneOf } from '../layout.ts';
import { wordLotrViolation } from '../lotr/wording.ts';
import type { DeckFormat } from './deck-formats.ts';
import type { Violation } from './violation.ts';

export function wordViolation(violation: Violation, { name }: DeckFormat, game: CardGame): string {
  const names = namesOf(violation.cards, game);
  const label = (zone: string): string => zoneOf(game, zone).label;
  const column = (key: string): string => {
    const field = game.fieldByKey(key);
    return field ? fieldTitle(field) : key;
  };
  switch (violation.rule) {
    case 'deck-size':
    case 'zone-size':
      return `${subject(violation.zones, game)} ${counted(violation.have, 'card')}, and ${bound(violation)}.`;
    case 'equal-sides': {
      const counts = violation.counts.map(({ zone, have }) => `${have} ${label(zone)}`);
      return `The sides must be equal, but there are ${listed(counts)} cards.`;
    }
    case 'copies': {
      const { have, title, withZone, max } = violation;
      const counting = withZone === undefined ? '' : `, counting the ${label(withZone)}`;
      return `There ${have === 1 ? 'is' : 'are'} ${counted(have, 'card')} titled ${title}${counting}; the limit is ${max}.`;
    }
    case 'count':
      return `${subject(violation.zones, game)} ${counted(violation.have, 'card')} matching “${violation.search}”, and ${bound(violation)}.`;
    case 'sum':
      return `${subject(violation.zones, game)} ${violation.have} in all under ${column(violation.column)}, and ${bound(violation)}.`;
    case 'within':
      return `Outside the ${column(violation.column).toLowerCase()} of the ${listed(violation.zones.map(label))}: ${names}.`;
    case 'legal-sets':
      return `Not in the sets of ${name}: ${names}.`;
    case 'not-legal':
      return `Not legal in ${name}: ${names}.`;
    case 'banned':
      return `Banned in ${name}: ${names}.`;
    case 'x-list':
      return `On the X-list of ${name}: ${names}.`;
    case 'restricted':
      return `${names} is restricted in ${name}: one copy, not ${violation.have}.`;
    case 'r-list':
      return `${names} is on the R-list of ${name}: one copy, not ${violation.have}.`;
    case 'wrong-zone':
      return `${names} does not belong under ${label(violation.zone)}.`;
    case 'unknown-card':
      return `Not in the catalogue: ${listed(violation.cards)}.`;
    case 'sealed-pool':
      return `More copies than were opened: ${names}.`;
    default:
      return wordLotrViolation(violation, name, names, label);
  }
}

/** `Athelas`, or `Athelas; Aragorn, King in Exile`: names can hold commas of their own. */
function namesOf(ids: readonly string[], game: CardGame): string {
  const names = [...new Set(ids.flatMap((id) => game.get(id) ?? []).map(fullName))];
  return names.length > 3
    ? listed([names.slice(0, 2).join('; '), `${names.length - 2} more`])
    : names.join('; ');
}

/** `The draw deck has`, `Deck and Commander have`. */
function subject(zones: readonly string[], game: CardGame): string {
  if (zones.length === 0) return 'The whole deck has';
  if (zones.join() === layoutOf(game).drawZones.join()) return 'The draw deck has';
  return `${listed(zones.map((zone) => zoneOf(game, zone).label))} ${zones.length > 1 ? 'have' : 'has'}`;
}

function bound({ min, max, have }: Bounds & { have: number }): string {
  if (max === 0) return 'may have none';
  return min === max
    ? `must have exactly ${min}`
    : have < (min ?? -Infinity)
      ? `needs at least ${min}`
      : `may have at most ${max}`;
}
