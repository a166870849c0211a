import type { CardGame } from '#shared/cards/card-game.ts';
import type { DeckRule } from '#shared/cards/rules.ts';
import { layoutOf } from '#shared/decks/layout.ts';

export const RULE_NAMES: Record<DeckRule['kind'], string> = {
  size: 'Size of zones',
  copies: 'Copies of a card',
  banned: 'Banned cards',
  restricted: 'Cards limited to one copy',
  allowed: 'Cards allowed from any set',
  count: 'Cards that a search finds',
  sum: 'Sum of a column',
  equal: 'Zones of equal size',
  within: 'Only the values that a zone has',
};

/** A rule of each kind, as it is when it has just been added. */
export function newRules(game: CardGame): DeckRule[] {
  const { drawZones, leadZone } = layoutOf(game);
  const zones = [...drawZones];
  const number = game.field('cost') ?? game.definition.fields.find(({ kind }) => kind === 'number');
  return [
    { kind: 'size', zones, min: 60, max: null },
    { kind: 'copies', max: 4, column: game.field('limit')?.key ?? '', except: '' },
    { kind: 'banned', cards: [] },
    { kind: 'restricted', cards: [] },
    { kind: 'allowed', cards: [] },
    { kind: 'count', zones, search: '', min: null, max: null },
    { kind: 'sum', zones, column: number?.key ?? '', min: null, max: null },
    { kind: 'equal', zones },
    {
      kind: 'within',
      zones: leadZone === undefined ? [] : [leadZone],
      column: game.field('faction')?.key ?? '',
    },
  ];
}
