import { setImmediate as breathe } from 'node:timers/promises';
import type { GameHints, HistoryChoices } from '#shared/calls/history.ts';
import { compareText } from '#shared/core/words.ts';
import type { FigureFilter, PlayFilter } from '#shared/history/filter.ts';
import { isAgainstGame, type LoggedPlay } from '#shared/history/logged-play.ts';
import { selectPlays } from '#shared/history/select.ts';
import { type Statistics, statisticsOf } from '#shared/history/statistics/index.ts';
import { Tallies } from '#shared/history/statistics/tally.ts';
import { EXPANSION_TAG, GAME_KIND, type GameBox } from '#shared/library/game.ts';
import type { Play } from '#shared/library/play.ts';
import type { Player } from '#shared/library/player.ts';
import type { Context } from '../core/context.ts';
import { notInBin } from '../library/bin.ts';
import { itemsOfGame } from '../library/games/items.ts';
import { findGame, requireGame } from '../library/games/store.ts';
import { findPlayer } from '../library/players/store.ts';
import { playsWhere, recentPlays } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { loggedPlays } from './log.ts';

/** How far back the form looks for roles and scenarios to suggest. */
const HINTING_PLAYS = 200;

/** Newest first. */
export async function findPlays(
  store: Store,
  filter: FigureFilter,
  { offset = 0, limit = Infinity } = {},
): Promise<{ total: number; plays: Play[] }> {
  const found = await selectLogged(store, filter);
  const end = Math.max(0, found.length - offset);
  return { total: found.length, plays: wholePlays(store, found.slice(Math.max(0, end - limit), end)) };
}

/** Oldest first. */
export async function selectLogged(store: Store, filter: FigureFilter): Promise<readonly LoggedPlay[]> {
  return selectPlays(await loggedPlays(store), afterMerges(store, filter));
}

/** Newest first. */
export function wholePlays(store: Store, plays: readonly LoggedPlay[]): Play[] {
  const condition = 'p.id IN (SELECT value FROM json_each(?)) ORDER BY date DESC, time DESC, p.id DESC';
  return playsWhere(store, condition, JSON.stringify(plays.map(({ id }) => id)));
}

export async function statistics(
  store: Store,
  filter: PlayFilter,
): Promise<Statistics & { unplayed: GameBox[] }> {
  const figures = statisticsOf(await loggedPlays(store), afterMerges(store, filter));
  const played = new Set(figures.games.map(({ id }) => id));
  const owned = store.all<GameBox>(
    `SELECT id, title, cover FROM games WHERE status = 'owned' AND merged_into IS NULL AND ${notInBin(GAME_KIND, 'id')}
     AND NOT EXISTS (SELECT 1 FROM json_each(tags) WHERE value = ?)`,
    EXPANSION_TAG,
  );
  const unplayed = filter.game ? [] : owned.filter(({ id }) => !played.has(id));
  return { ...figures, unplayed: unplayed.sort((a, b) => compareText(a.title, b.title)) };
}

/** A route may be older than a merge. */
function afterMerges<Filter extends PlayFilter>(store: Store, filter: Filter): Filter {
  return {
    ...filter,
    game: filter.game && (findGame(store, filter.game)?.id ?? filter.game),
    players: filter.players?.map((id) => findPlayer(store, id)?.id ?? id),
  };
}

export async function choices(store: Store): Promise<HistoryChoices> {
  const log = await loggedPlays(store);
  // The log may just have been sorted, and both in one go would block main for too long.
  await breathe();
  const { games, players, locations, counts, years } = contentsOf(log);
  return {
    plays: log.length,
    games: store
      .all<GameBox>('SELECT id, title, cover FROM games')
      .filter(({ id }) => games.has(id))
      .sort((a, b) => compareText(a.title, b.title)),
    players: store
      .all<Player>('SELECT CAST(id AS TEXT) AS id, name, colour FROM players')
      .filter(({ id }) => players.has(id))
      .map((player) => ({ ...player, ...players.of(player.id) }))
      .sort((a, b) => compareText(a.name, b.name)),
    locations: [...locations].filter(Boolean).sort(compareText),
    counts: [...counts].filter(Boolean).sort((a, b) => a - b),
    years: [...years].map(String).reverse(),
  };
}

function contentsOf(log: readonly LoggedPlay[]): {
  games: Set<string>;
  players: Tallies<string, { plays: number; lastPlayed: string }>;
  locations: Set<string>;
  counts: Set<number>;
  years: Set<number>;
} {
  const [games, locations, counts, years] = [
    new Set<string>(),
    new Set<string>(),
    new Set<number>(),
    new Set<number>(),
  ];
  const players = new Tallies((_id: string) => ({ plays: 0, lastPlayed: '' }));
  for (const { gameId, location, seats, date, moment } of log) {
    games.add(gameId);
    locations.add(location);
    counts.add(seats.length);
    years.add(Math.floor(moment / 1e8));
    for (const { playerId } of seats) {
      if (playerId === null) continue;
      const player = players.of(playerId);
      player.plays++;
      player.lastPlayed = date;
    }
  }
  return { games, players, locations, counts, years };
}

export async function hintsFor(context: Context, gameId: string): Promise<GameHints> {
  const { store } = context;
  const game = requireGame(store, gameId);
  const plays = recentPlays(store, HINTING_PLAYS, game.id);
  const latest = plays.find(({ outcome }) => outcome !== 'unrecorded');
  const distinct = (texts: string[]): string[] => [...new Set(texts)].filter(Boolean).sort(compareText);
  const deckIds = itemsOfGame(store, game.id, 'decks');
  const decks =
    deckIds.length > 0 ? (await context.parts('kinds')).find(({ kind }) => kind === 'decks') : undefined;
  return {
    isCooperative: latest ? isAgainstGame(latest) : game.isCooperative,
    hasTeams: latest?.outcome === 'teams',
    lowestWins: game.lowestWins,
    roles: distinct(plays.flatMap(({ seats }) => seats.map(({ role }) => role))),
    scenarios: distinct(plays.map(({ scenario }) => scenario)),
    expansions: distinct([
      ...game.expansions.filter(({ isOwned }) => isOwned).map(({ title }) => title),
      ...plays.flatMap(({ expansions }) => expansions),
    ]),
    decks: deckIds
      .map((id) => ({ id, name: decks?.titleOf(store, id) ?? id }))
      .sort((a, b) => compareText(a.name, b.name)),
  };
}
