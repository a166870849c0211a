import type { LotrFormat } from '../../cards/lotr/formats.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { type CardPool, poolOf } from '../../cards/lotr/pool.ts';
import type { DeckRule } from '../../cards/rules.ts';
import type { DeckFormat } from '../legality/deck-formats.ts';
import { sealedFormat } from '../legality/ready-rules.ts';
import { LOTR_LAYOUT } from './layout.ts';

/** Gemp's formats, as rules that any game could have. Site paths, Maps and errata are checked in `check.ts`. */
export function lotrFormats(game: LotrGame): DeckFormat[] {
  const zones = [...LOTR_LAYOUT.drawZones];
  const formats = game.formats.map(({ code, name, sets, ...format }) => {
    const lists = { banned: format.banned, restricted: format.restricted, allowed: format.alsoLegal };
    const rules: DeckRule[] = [
      { kind: 'size', zones, min: format.minDrawDeck, max: null },
      ...(format.equalSides ? [{ kind: 'equal', zones } as const] : []),
      { kind: 'copies', max: format.maxPerTitle, column: '', except: '' },
      ...(['banned', 'restricted', 'allowed'] as const)
        .map((kind) => ({ kind, cards: lists[kind] }))
        .filter(({ cards }) => cards.length > 0),
    ];
    return { code, name, sets, rules };
  });
  const sealed = sealedFormat([
    { kind: 'size', zones, min: 60, max: null },
    { kind: 'equal', zones },
  ]);
  // Multipath takes the sites of any one block.
  return [...formats, { ...sealed, basedOn: 'multipath' }];
}

/** The format of Gemp's that this one is, or was copied from. */
export function baseOf({ code, basedOn = code }: DeckFormat, { formats }: LotrGame): LotrFormat {
  const base = formats.find((format) => format.code === basedOn) ?? formats[0];
  if (!base) throw new Error('There are no formats');
  return base;
}

export function lotrPoolOf(format: DeckFormat, game: LotrGame): CardPool {
  return poolOf(baseOf(format, game), game);
}
