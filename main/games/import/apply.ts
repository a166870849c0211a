import type { ImportChoices, LogTotals } from '#shared/calls/games.ts';
import { fileName } from '#shared/core/paths.ts';
import { listed } from '#shared/core/words.ts';
import { type IncomingPlay, outcomeOf, type PlayLog } from '#shared/games/play-log.ts';
import { SHELF_SCOPE } from '#shared/library/game-routes.ts';
import { factsSoFar, updatedFacts } from '#shared/games/update-facts.ts';
import type { Game } from '#shared/library/game.ts';
import { takeOutOfBin } from '../../library/bin.ts';
import { addGame, requireGame, updateGame } from '../../library/games/store.ts';
import { undoable, type UndoStep } from '../../library/journal.ts';
import { addPlayer } from '../../library/players/store.ts';
import { addPlay } from '../../library/plays/store.ts';
import type { Store } from '../../store/store.ts';
import { removableGames } from '../removable.ts';
import { type ImportPlan, planImport } from './plan.ts';

/** One transaction, and one step of Undo. It changes no play that the library has. */
export function importLog(
  store: Store,
  log: PlayLog,
  files: string[],
  choices: ImportChoices,
): Promise<LogTotals> {
  const step: UndoStep = {
    scope: SHELF_SCOPE,
    label: `importing ${listed(files.map(fileName), 2)}`,
    topics: ['games', 'players', 'plays', 'bin'],
  };
  return undoable(store, step, () => {
    const plan = planImport(store, log, choices);
    const games = putGames(store, plan);
    const players = putPlayers(store, plan);
    const played = new Set(plan.plays.map(({ logged }) => games.get(logged?.gameKey ?? '')?.id));
    for (const id of played) if (id !== undefined) takeOutOfBin(store, removableGames, id);

    for (const { id, logged, newKeys } of plan.plays) {
      const game = games.get(logged?.gameKey ?? '');
      const playId = logged && game ? putPlay(store, logged, game, players) : (id ?? null);
      for (const key of newKeys)
        store.run('INSERT INTO imported_plays (key, play_id) VALUES (?, ?)', key, playId);
    }
    return plan.totals;
  });
}

/** Returns the library's game for each key. */
function putGames(store: Store, { games }: ImportPlan): Map<string, Game> {
  const ids = new Map<string, string>();
  return new Map(
    [...games].map(([key, { logged, own, before, ref }]) => {
      const id = own?.id ?? ids.get(ref);
      let game = id === undefined ? addGame(store, logged.facts) : requireGame(store, id);
      const changes = updatedFacts(game, before, logged.facts);
      if (Object.keys(changes).length > 0) game = updateGame(store, game.id, changes);
      ids.set(ref, game.id);
      store.run(
        `INSERT INTO imported_games (key, game_id, facts) VALUES (:key, :id, :facts)
         ON CONFLICT DO UPDATE SET game_id = :id, facts = :facts WHERE game_id <> :id OR facts <> :facts`,
        { key, id: game.id, facts: JSON.stringify(factsSoFar(before, logged.facts)) },
      );
      return [key, game];
    }),
  );
}

/** Returns the id of the library's player for each key. */
function putPlayers(store: Store, { players, plays }: ImportPlan): Map<string, string> {
  const seated = new Set(
    plays.flatMap(({ logged }) => logged?.seats.map(({ playerKey }) => playerKey) ?? []),
  );
  const ids = new Map<string, string>();
  const byKey = new Map<string, string>();
  for (const [key, { logged, own, ref }] of players) {
    const id = own?.id ?? ids.get(ref) ?? (seated.has(key) ? addPlayer(store, logged.name).id : undefined);
    if (id === undefined) continue;
    ids.set(ref, id);
    byKey.set(key, id);
    store.run(
      `INSERT INTO imported_players (key, player_id) VALUES (:key, :id)
       ON CONFLICT DO UPDATE SET player_id = excluded.player_id WHERE player_id <> excluded.player_id`,
      { key, id },
    );
  }
  return byKey;
}

function putPlay(store: Store, play: IncomingPlay, game: Game, players: Map<string, string>): string {
  const { keys, date, time, minutes, location, scenario, notes, isCounted, expansions } = play;
  const seated = new Set<string | null>();
  const seats = play.seats.map(({ playerKey, ...seat }) => {
    const playerId = players.get(playerKey ?? '') ?? null;
    // Someone who played two hands has the statistics of the first.
    const isAgain = seated.has(playerId);
    seated.add(playerId);
    return { ...seat, playerId: isAgain ? null : playerId };
  });
  return addPlay(store, {
    time,
    minutes,
    location,
    scenario,
    notes,
    isCounted,
    expansions,
    seats,
    gameId: game.id,
    date: date ?? undefined,
    source: keys[0],
    outcome: outcomeOf(play.seats, play.isCooperative ?? game.isCooperative),
    lowestWins: play.lowestWins ?? game.lowestWins,
  });
}
