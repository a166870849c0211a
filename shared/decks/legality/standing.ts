import type { Card } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import type { FieldRole } from '../../cards/definition.ts';
import { kept } from '../../core/kept.ts';
import type { DeckFormat } from './deck-formats.ts';

/** What a format makes of a card. `not-legal` is the word of the game's own card list. */
export type CardStatus = 'legal' | 'restricted' | 'out-of-set' | 'not-legal' | 'banned';

type Judge = (card: Card) => CardStatus;

const judges = new WeakMap<CardGame, WeakMap<DeckFormat, Judge>>();

/** Each card is judged when it is first asked about, and once only. */
export function judgeOf(format: DeckFormat, game: CardGame): Judge {
  return kept(
    kept(judges, game, () => new WeakMap<DeckFormat, Judge>()),
    format,
    () => makeJudge(format, game),
  );
}

/** The printings that a rule means by a name or an id. */
export function cardsCalled(written: string, game: CardGame): readonly Card[] {
  const byId = game.get(written);
  return byId ? [byId] : game.named(written);
}

/** Whether the game's own card list says which cards the format plays. */
export function hasCardList({ code, basedOn = code }: DeckFormat, game: CardGame): boolean {
  return game.field('legal') !== undefined && game.definition.formats.some((one) => one.code === basedOn);
}

function makeJudge(format: DeckFormat, game: CardGame): Judge {
  const [banned, restricted, allowed] = (['banned', 'restricted', 'allowed'] as const).map((kind) => {
    const names = format.rules.flatMap((rule) => (rule.kind === kind ? rule.cards : []));
    return new Set(names.flatMap((name) => cardsCalled(name, game)).map(({ originalId }) => originalId));
  });
  const sets = new Set(format.sets);
  const usesList = hasCardList(format, game);

  const judge: Judge = (card) => {
    const versions = game.versionsOf(card);
    const isListed = (role: FieldRole, among = versions): boolean =>
      usesList && among.some((version) => game.values(version, role).includes(format.basedOn ?? format.code));
    const isRestricted = restricted?.has(card.originalId) === true || isListed('restricted');
    if (!allowed?.has(card.originalId)) {
      if (sets.size > 0 && !versions.some(({ set }) => sets.has(set))) return 'out-of-set';
      if (banned?.has(card.originalId) === true || isListed('banned', [card])) return 'banned';
      if (usesList && !isRestricted && !isListed('legal')) return 'not-legal';
    }
    return isRestricted ? 'restricted' : 'legal';
  };
  const standings = new Map<Card, CardStatus>();
  return (card) => kept(standings, card, () => judge(card));
}
