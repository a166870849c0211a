import { EXPANSION_TAG, type GameExpansion } from '../library/game.ts';
import { type IncomingGame, type PlayLog, titleKey } from './play-log.ts';

/**
 * Other apps list an expansion as a game. Here it becomes a part of the game that it was played with,
 * or else of the one whose title it begins with. One that has plays of its own stays a game.
 */
export function attachExpansions(log: PlayLog): PlayLog {
  const played = new Set(log.plays.map(({ gameKey }) => gameKey));
  const bases = log.games.filter(({ isExpansion }) => !isExpansion);
  const byKey = new Map(bases.map((game) => [game.key, game]));
  const byTitle = new Map(bases.map((game) => [titleKey(game.facts.title), game]));
  // `Dominion: Alchemy` also belongs to `Dominion (Second Edition)`.
  const editions = new Map(bases.map((game) => [titleKey(game.facts.title.replace(/ \(.*\)$/, '')), game]));
  const playedWith = new Map(
    log.plays.flatMap(({ gameKey, expansions }) => expansions.map((title) => [title, byKey.get(gameKey)])),
  );
  const baseOf = ({ key, isExpansion, facts: { title } }: IncomingGame): IncomingGame | undefined =>
    isExpansion && !played.has(key)
      ? (playedWith.get(title) ??
        beginnings(title)
          .map((start) => byTitle.get(start) ?? editions.get(start))
          .find(Boolean))
      : undefined;

  const parts = Map.groupBy(log.games, baseOf);
  const games = (parts.get(undefined) ?? []).map((game) => {
    const expansions = (parts.get(game) ?? []).map(({ facts: { title, bggId, status } }): GameExpansion => ({
      title,
      bggId,
      isOwned: status === 'owned',
    }));
    const tags = game.isExpansion ? [...game.facts.tags, EXPANSION_TAG] : game.facts.tags;
    return { ...game, facts: { ...game.facts, expansions, tags } };
  });
  return { ...log, games };
}

/** `Seafarers` of `Catan: Seafarers`. */
export function shortTitle(expansion: string, game: string): string {
  return (
    /^(?::| [-–]) (.+)/.exec(expansion.startsWith(game) ? expansion.slice(game.length) : '')?.[1] ?? expansion
  );
}

/** Longest first. */
function beginnings(title: string): string[] {
  const words = titleKey(title).split(' ', 12);
  return words.map((_, i) => words.slice(0, words.length - i).join(' '));
}

/** Whether a randomizer's box is this expansion: `Seaside (2nd edition)` is `Dominion: Seaside (Second Edition)`. */
export function isSameBox(box: string, expansion: string, game: string): boolean {
  const key = (title: string): string =>
    titleKey(title)
      .replace(titleKey(game), '')
      .replace('second edition', '2nd edition')
      .replace(/(1st|first) edition/, '')
      .trim();
  return key(box) !== '' && key(box) === key(expansion);
}
