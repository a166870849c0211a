import type { ImportChoices, ImportMatch } from '#shared/calls/games.ts';
import { attachExpansions } from '#shared/games/expansions.ts';
import { type IncomingGame, type PlayLog, titleKey } from '#shared/games/play-log.ts';
import { bundledFacts } from '#shared/library/bundled-games.ts';
import type { Game, GameFacts } from '#shared/library/game.ts';
import { findGame, matchGame, requireGame } from '../../library/games/store.ts';
import type { Store } from '../../store/store.ts';

export interface GameMatch {
  logged: IncomingGame;
  /** Undefined if it is new. */
  own: Game | undefined;
  by: ImportMatch['by'];
  /** What earlier imports said of it, or what came with Sideboard. */
  before: Partial<GameFacts>;
  /** The id of `own`, or a stand-in for the game to be made, which two of the log's may share. */
  ref: string;
}

/** By the user's choice, then as in an earlier import, then by BGG id, then by name. */
export function matchGames(
  store: Store,
  log: PlayLog,
  choices: ImportChoices['games'],
): Map<string, GameMatch> {
  const games = attachExpansions(log).games;
  /** The games that have been given a BGG id here, so that a namesake with another id is not taken for one. */
  const claimed = new Set<string>();
  const keys = new Set(games.map(({ key }) => key));
  const isClaimed = ({ id, bggId }: Game): boolean =>
    claimed.has(id) ||
    keys.has(`bgg:${bggId}`) ||
    store.get("SELECT 1 FROM imported_games WHERE game_id = ? AND key LIKE 'bgg:%'", id) !== undefined;
  const withIds = new Map(
    games.filter(({ facts }) => facts.bggId).map((game) => [titleKey(game.facts.title), game]),
  );

  const match = (logged: IncomingGame): GameMatch => {
    const { key, facts } = logged;
    const link = store.get<{ id: string; facts: string }>(
      'SELECT game_id AS id, facts FROM imported_games WHERE key = ?',
      key,
    );
    const found = (own: Game | undefined, by: GameMatch['by'], newKey = key): GameMatch => {
      const before =
        link && link.id === own?.id ? (JSON.parse(link.facts) as Partial<GameFacts>) : stillAsBundled(own);
      return { logged, own, by, before, ref: own?.id ?? `new:${newKey}` };
    };
    const chosen = choices[key];
    if (chosen !== undefined)
      return found(chosen === null ? undefined : requireGame(store, chosen), 'choice');
    if (link) return found(findGame(store, link.id), 'earlier');

    const own = matchGame(store, facts);
    if (own && facts.bggId !== null && own.bggId === facts.bggId) return found(own, 'bgg-id');
    if (own && (facts.bggId === null || !isClaimed(own))) {
      if (facts.bggId !== null) claimed.add(own.id);
      return found(own, 'name');
    }
    return found(undefined, null, facts.bggId === null ? withIds.get(titleKey(facts.title))?.key : key);
  };
  return new Map(games.map((game) => [game.key, match(game)]));
}

/** A file knows the user's edition better, so these give way to it. */
function stillAsBundled(game: Game | undefined): Partial<GameFacts> {
  if (!game) return {};
  const facts = Object.entries(bundledFacts(game) ?? {});
  return Object.fromEntries(facts.filter(([name, value]) => game[name as keyof GameFacts] === value));
}
