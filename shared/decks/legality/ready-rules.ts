// The rules that come with Sideboard, since no card list states its game's deck sizes.
import type { CardGame } from '../../cards/card-game.ts';
import type { GameFormat } from '../../cards/definition.ts';
import type { DeckRule } from '../../cards/rules.ts';
import { fold } from '../../core/fold.ts';
import { layoutOf, sideboardOf } from '../layout.ts';
import type { DeckFormat } from './deck-formats.ts';

const SIXTY_CARDS =
  /^(standard|pioneer|modern|legacy|vintage|pauper|future|historic|timeless|alchemy|explorer|premodern|oldschool|penny|constructed)$/;
const COMMANDER = /^(commander|edh|duel|predh)$/;
const UNLIMITED_IN_MAGIC = 'type:basic OR "any number of cards named"';

const CONSTRUCTED: GameFormat = { code: 'constructed', name: 'Constructed', sets: [] };
const CASUAL: GameFormat = { code: 'casual', name: 'Casual', sets: [] };

export function readyFormats(game: CardGame): DeckFormat[] {
  const formats = constructedFormats(game);
  return game.definition.packs.length > 0 ? [...formats, sealedFormat([])] : formats;
}

/** A sealed deck may hold every copy that was opened. */
export function sealedFormat(rules: DeckRule[]): DeckFormat {
  const copies: DeckRule = { kind: 'copies', max: null, column: '', except: '' };
  return { code: 'sealed', name: 'Sealed', sets: [], rules: [...rules, copies], isSealed: true };
}

function constructedFormats(game: CardGame): DeckFormat[] {
  const { family, formats } = game.definition;
  const has = (kind: RegExp): boolean => formats.some(({ code }) => kind.test(fold(code)));
  const added =
    family === 'magic'
      ? [
          ...(has(SIXTY_CARDS) ? [] : [CONSTRUCTED]),
          ...(has(COMMANDER) ? [] : [{ code: 'commander', name: 'Commander', sets: [] }]),
        ]
      : formats.length > 0
        ? []
        : [CASUAL];
  return [...formats, ...added].map((format) => ({
    ...format,
    rules: format.rules ?? readyRules(fold(format.code), game),
  }));
}

function readyRules(code: string, game: CardGame): DeckRule[] {
  const { family } = game.definition;
  const { leadZone, drawZones } = layoutOf(game);
  const main = [...drawZones];
  const side = [sideboardOf(game) ?? []].flat();
  const commander = [leadZone ?? []].flat();
  const copies = (max: number | null, except = ''): DeckRule => ({
    kind: 'copies',
    max,
    column: game.field('limit')?.key ?? '',
    except,
  });

  if (family === 'magic' && SIXTY_CARDS.test(code)) {
    return [
      { kind: 'size', zones: main, min: 60, max: null },
      ...(side.length > 0 ? [{ kind: 'size', zones: side, min: null, max: 15 } satisfies DeckRule] : []),
      ...(commander.length > 0
        ? [{ kind: 'size', zones: commander, min: null, max: 0 } satisfies DeckRule]
        : []),
      copies(4, UNLIMITED_IN_MAGIC),
    ];
  }
  if (family === 'magic' && COMMANDER.test(code)) {
    const ofCommander: DeckRule[] = [
      { kind: 'size', zones: commander, min: 1, max: 2 },
      { kind: 'count', zones: commander, search: '-type:legendary', min: null, max: 0 },
      { kind: 'within', zones: commander, column: 'identity' },
    ];
    return [
      { kind: 'size', zones: [...main, ...commander], min: 100, max: 100 },
      copies(1, UNLIMITED_IN_MAGIC),
      ...(commander.length > 0 ? ofCommander : []),
    ];
  }
  if (family === 'pokemon') {
    const subtypes = game.fieldByKey('subtypes');
    const cells = subtypes ? game.column(subtypes).cells : [];
    const onceOnly = ['ACE SPEC', 'Radiant'].filter((kind) => cells.some((cell) => cell.includes(kind)));
    return [
      { kind: 'size', zones: main, min: 60, max: 60 },
      copies(4, 'supertype:energy subtypes:basic'),
      { kind: 'count', zones: main, search: 'supertype:pokemon subtypes:basic', min: 1, max: null },
      ...onceOnly.map((kind): DeckRule => ({
        kind: 'count',
        zones: main,
        search: `subtypes:"${kind}"`,
        min: null,
        max: 1,
      })),
    ];
  }
  return game.field('limit') ? [copies(null)] : [];
}
