import { appOf, type IncomingPlay } from '#shared/games/play-log.ts';
import type { Seat } from '#shared/library/play.ts';
import { playsWhere, playWithSource } from '../../library/plays/store.ts';
import type { Store } from '../../store/store.ts';

/** A play of the library, or one that the import is to add. */
export interface MatchedPlay {
  /** Undefined until it is added. */
  id?: string;
  logged?: IncomingPlay;
  /** The keys that it is yet to be known by, besides its source. */
  newKeys: string[];
  /** The apps whose log has it. */
  apps: Set<string>;
}

export interface Refs {
  game(key: string): string;
  player(key: string | null): string | null;
}

/**
 * Leaves out the plays that were imported before. One that was logged in two places, such as here and
 * on a phone, is known by its game, day, players and results. Two such plays in one app are two plays.
 */
export function matchPlays(store: Store, plays: readonly IncomingPlay[], refs: Refs): MatchedPlay[] {
  const alike = new Map<string, { plays: MatchedPlay[]; next: Map<string, number> }>();
  const groupOf = (day: string, seats: Result[]): NonNullable<ReturnType<typeof alike.get>> => {
    const key = `${day} ${describe(seats)}`;
    const group = alike.get(key) ?? { plays: [], next: new Map<string, number>() };
    alike.set(key, group);
    return group;
  };
  const loadedDays = new Set<string>();
  const matched = new Set<MatchedPlay>();

  for (const logged of plays.filter(({ keys }) => !keys.some((key) => isImported(store, key)))) {
    const [gameId, date] = [refs.game(logged.gameKey), logged.date ?? ''];
    const day = `${gameId} ${date}`;
    if (!loadedDays.has(day)) {
      for (const { id, source, seats } of playsWhere(store, 'game_id = ? AND date = ?', gameId, date))
        groupOf(day, seats).plays.push({ id, newKeys: [], apps: appsOf(store, id, source) });
    }
    loadedDays.add(day);

    const group = groupOf(
      day,
      logged.seats.map((seat) => ({ ...seat, playerId: refs.player(seat.playerKey) })),
    );
    const app = appOf(logged.keys[0]);
    let next = group.next.get(app) ?? 0;
    while (group.plays[next]?.apps.has(app)) next++;
    group.next.set(app, next);
    const play = (group.plays[next] ??= { logged, newKeys: [], apps: new Set() });
    play.newKeys.push(...logged.keys.slice(play.logged === logged ? 1 : 0));
    for (const key of logged.keys) play.apps.add(appOf(key));
    matched.add(play);
  }
  return [...matched];
}

type Result = Pick<Seat, 'playerId' | 'score' | 'isWinner'>;

function describe(seats: Result[]): string {
  return seats
    .map(({ playerId, score, isWinner }) => [playerId, score, isWinner].join('|'))
    .sort()
    .join(' ');
}

function isImported(store: Store, key: string): boolean {
  return (
    (playWithSource(store, key) ?? store.get('SELECT 1 FROM imported_plays WHERE key = ?', key)) !== undefined
  );
}

function appsOf(store: Store, playId: string, source: string | null): Set<string> {
  const others = store.all<{ key: string }>('SELECT key FROM imported_plays WHERE play_id = ?', playId);
  return new Set([source ?? '', ...others.map(({ key }) => key)].map(appOf));
}
