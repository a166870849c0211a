import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { listed } from '../../core/words.ts';
import type { DeckFormat } from './deck-formats.ts';
import { faultOfRule } from './rule-check.ts';
import { cardsCalled, hasCardList } from './standing.ts';

/** What a check of this format leaves out, each as a phrase. There is always something. */
export function uncheckedIn(format: DeckFormat, game: CardGame): string[] {
  const { rules, sets } = format;
  const lacks = (kind: string): boolean => !rules.some((rule) => rule.kind === kind);
  const hasLists = hasCardList(format, game) || isLotr(game);
  const unknown = rules
    .flatMap((rule) => ('cards' in rule ? rule.cards : []))
    .filter((name) => cardsCalled(name, game).length === 0);
  return [
    lacks('size') && 'the size of the deck',
    lacks('copies') && 'the number of copies',
    sets.length === 0 && !hasLists && 'which sets are legal',
    lacks('banned') && !hasLists && 'bans',
    unknown.length > 0 &&
      `${listed(
        unknown.map((name) => `“${name}”`),
        3,
      )}, which no card is called`,
    ...rules
      .flatMap((rule) => faultOfRule(rule, game) ?? [])
      .map((fault) => `one rule (${fault.replace(/\.$/, '')})`),
    isLotr(game)
      ? 'the cost of the starting fellowship'
      : 'what the cards themselves say about building a deck',
  ].flatMap((phrase) => phrase || []);
}
