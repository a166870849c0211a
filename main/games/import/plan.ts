// What an import would do. The preview shows it, and the import carries it out.
import type { ImportChoices, LogTotals } from '#shared/calls/games.ts';
import type { PlayLog } from '#shared/games/play-log.ts';
import { updatedFacts } from '#shared/games/update-facts.ts';
import type { Store } from '../../store/store.ts';
import { type GameMatch, matchGames } from './match-games.ts';
import { matchPlayers, type PlayerMatch } from './match-players.ts';
import { type MatchedPlay, matchPlays } from './match-plays.ts';

export interface ImportPlan {
  games: Map<string, GameMatch>;
  players: Map<string, PlayerMatch>;
  plays: MatchedPlay[];
  totals: LogTotals;
}

export function planImport(store: Store, log: PlayLog, choices: ImportChoices): ImportPlan {
  const games = matchGames(store, log, choices.games);
  const players = matchPlayers(store, log, choices.players);
  const plays = matchPlays(store, log.plays, {
    game: (key) => games.get(key)?.ref ?? '',
    player: (key) => players.get(key ?? '')?.ref ?? null,
  });

  const count = (matches: { ref: string }[]): number => new Set(matches.map(({ ref }) => ref)).size;
  const isUpdated = ({ own, before, logged }: GameMatch): boolean =>
    own !== undefined && Object.keys(updatedFacts(own, before, logged.facts)).length > 0;
  const newPlays = plays.flatMap(({ logged }) => logged ?? []);
  const seated = new Set(newPlays.flatMap(({ seats }) => seats.map(({ playerKey }) => playerKey)));
  const totals = {
    newPlays: newPlays.length,
    knownPlays: log.plays.length - newPlays.length,
    newGames: count([...games.values()].filter(({ own }) => !own)),
    updatedGames: count([...games.values()].filter(isUpdated)),
    newPlayers: count([...players.values()].filter(({ own, logged }) => !own && seated.has(logged.key))),
  };
  return { games, players, plays, totals };
}
