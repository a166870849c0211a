import type { ImportChoices, ImportMatch } from '#shared/calls/games.ts';
import { appOf, type IncomingPlayer, type PlayLog } from '#shared/games/play-log.ts';
import { nameKey, type Player } from '#shared/library/player.ts';
import { findPlayer, playersNamed, requirePlayer } from '../../library/players/store.ts';
import type { Store } from '../../store/store.ts';

export interface PlayerMatch {
  logged: IncomingPlayer;
  /** Undefined if they are new. */
  own: Player | undefined;
  by: ImportMatch['by'];
  /** The id of `own`, or a stand-in for the player to be made, whom two of the log's may share. */
  ref: string;
}

/** By the user's choice, then as in an earlier import, then by name. Namesakes that one app tells apart stay apart. */
export function matchPlayers(
  store: Store,
  log: PlayLog,
  choices: ImportChoices['players'],
): Map<string, PlayerMatch> {
  const links = new Map(
    store
      .all<{ key: string; id: string }>('SELECT key, CAST(player_id AS TEXT) AS id FROM imported_players')
      .map(({ key, id }) => [key, id]),
  );
  const seated = new Set(log.plays.flatMap(({ seats }) => seats.map(({ playerKey }) => playerKey)));
  const players = log.players.filter(({ key }) => seated.has(key));
  const taken = new Set(
    players.flatMap(({ key }) => (links.has(key) ? `${appOf(key)} ${links.get(key) ?? ''}` : [])),
  );
  const newcomers = new Map<string, string>();

  const match = (logged: IncomingPlayer): PlayerMatch => {
    const { key, name } = logged;
    const found = (
      own: Player | undefined,
      by: PlayerMatch['by'],
      ref = own?.id ?? `new:${key}`,
    ): PlayerMatch => {
      taken.add(`${appOf(key)} ${ref}`);
      return { logged, own, by, ref };
    };
    const isFree = (ref: string): boolean => !taken.has(`${appOf(key)} ${ref}`);
    const [chosen, linked] = [choices[key], links.get(key)];
    if (chosen !== undefined)
      return found(chosen === null ? undefined : requirePlayer(store, chosen), 'choice');
    if (linked !== undefined) return found(findPlayer(store, linked), 'earlier');

    const namesake = playersNamed(store, name).find(({ id }) => isFree(id));
    if (namesake) return found(namesake, 'name');
    const newcomer = newcomers.get(nameKey(name));
    if (newcomer !== undefined && isFree(newcomer)) return found(undefined, null, newcomer);
    newcomers.set(nameKey(name), `new:${key}`);
    return found(undefined, null);
  };
  return new Map(players.map((player) => [player.key, match(player)]));
}
