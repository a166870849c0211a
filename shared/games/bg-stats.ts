// The JSON that the BG Stats app exports: a whole log, or a few shared plays.
import { ProblemLog, type Reading, type Source } from '../core/problem.ts';
import { decodeText, encodeText } from '../core/text.ts';
import { nameKey } from '../library/player.ts';
import { readCategories } from './bg-stats-sheet.ts';
import { RecordReader, isRecord, Warnings } from './record-reader.ts';
import {
  joinLogs,
  type IncomingGame,
  incomingGame,
  type IncomingPlay,
  type IncomingPlayer,
  type IncomingSeat,
  MOST_RECORDS,
  TOO_MANY,
  type PlayLog,
  statusOf,
} from './play-log.ts';

/** What the plays refer to, by the file's own ids. An anonymous player is null. */
interface References {
  games: Map<string, IncomingGame>;
  players: Map<string, IncomingPlayer | null>;
  places: Map<string, string>;
}

const STATUS_FIELDS = {
  owned: ['statusOwned'],
  wished: ['statusWishlist', 'statusWantToBuy', 'statusPreordered'],
  'once-owned': ['statusPrevOwned'],
};

/** A play's `scoringSetting` overrides its game's. These meanings are inferred from real exports. */
const SCORING = { highest: 1, lowest: 2, noPoints: 3, cooperative: [4, 6] };

/** Each costs far more memory than its byte. A play has about ten. */
const MOST_BRACKETS = 20 * MOST_RECORDS;

export function readBgStats({ file, bytes }: Source): Reading<PlayLog> {
  const log = new ProblemLog(file);
  if (countBrackets(bytes) > MOST_BRACKETS) return log.finish<PlayLog>(log.error('limit', TOO_MANY));
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch (failure) {
    const cause = (failure as Error).message.replace(/\s+/g, ' ');
    return log.finish<PlayLog>(
      log.error('bad-json', `The JSON is broken or cut short (${cause}). Export it again.`),
    );
  }
  if (!isRecord(json) || !(Array.isArray(json.games) || Array.isArray(json.plays)))
    return log.finish<PlayLog>(
      log.error('not-bg-stats', 'This is no BG Stats export: it lists no games or plays.'),
    );
  if (Object.values(json).some((list) => Array.isArray(list) && list.length > MOST_RECORDS))
    return log.finish<PlayLog>(log.error('limit', TOO_MANY));

  const warnings = new Warnings(log);
  const root = new RecordReader(json, 'the file', warnings);
  const byId = <T>(list: string, read: (record: RecordReader) => T): Map<string, T> =>
    new Map(root.list(list).map((record) => [record.text('id'), read(record)]));
  const tags = byId('tags', (tag) => (tag.flag('isInternal') ? '' : tag.text('name')));
  const references: References = {
    games: byId('games', (game) => readGame(game, tags)),
    players: byId('players', readPlayer),
    places: byId('locations', (place) => place.text('name')),
  };
  const plays = readPlays(root.list('plays'), references);
  warnings.close();
  const players = [...references.players.values()].filter((player) => player !== null);
  return log.finish(joinLogs([{ games: [...references.games.values()], players, plays }]));
}

function countBrackets(bytes: Uint8Array): number {
  let count = 0;
  for (const bracket of encodeText('{[')) {
    for (let at = -1; count <= MOST_BRACKETS && (at = bytes.indexOf(bracket, at + 1)) !== -1;) count++;
  }
  return count;
}

function readGame(game: RecordReader, tags: Map<string, string>): IncomingGame {
  const title = game.text('name') || game.text('bggName') || `Game ${game.text('id')}`;
  game.subject = `the game ${title}`;
  const copies = game.list('copies');
  // A game that can be mixed with another is marked as both.
  const isExpansion = game.flag('isExpansion') && !game.flag('isBaseGame');
  const facts = {
    title,
    bggId: game.whole('bggId'),
    year: game.year('bggYear'),
    status: statusOf((status) =>
      copies.some((copy) => STATUS_FIELDS[status].some((name) => copy.flag(name))),
    ),
    minPlayers: game.whole('minPlayerCount'),
    maxPlayers: game.whole('maxPlayerCount'),
    minMinutes: game.whole('minPlayTime'),
    minutes: game.whole('maxPlayTime'),
    isCooperative: game.flag('cooperative'),
    lowestWins: game.text('highestWins') !== '' && !game.flag('highestWins') && !game.flag('noPoints'),
    tags: game.list('tags').flatMap((tag) => tags.get(tag.text('tagRefId')) || []),
    notes: game.text('notes'),
  };
  return incomingGame(facts, isExpansion);
}

function readPlayer(player: RecordReader): IncomingPlayer | null {
  const name = player.text('name') || `Player ${player.text('id')}`;
  player.subject = `the player ${name}`;
  const id = player.text('uuid').toLowerCase() || `${player.text('id')}:${nameKey(name)}`;
  return player.flag('isAnonymous') ? null : { key: `bgstats:${id}`, name };
}

function readPlays(records: RecordReader[], references: References): IncomingPlay[] {
  const repeats = new Map<string, number>();
  return records.map((play) => {
    const gameId = play.text('gameRefId');
    const game = references.games.get(gameId) ?? incomingGame({ title: 'Unknown game' });
    play.subject = `the play of ${game.facts.title} on ${play.text('playDate').slice(0, 10) || 'an unknown day'}`;
    if (!references.games.has(gameId)) {
      play.warn('unknown-game', 'the game is not in the file. Merge “Unknown game” into the right one.');
      references.games.set(gameId, game);
    }
    // Without a UUID, a play is known by its game, its time and how many such came before it.
    const moment = `${game.key}@${play.text('playDate')}`;
    repeats.set(moment, (repeats.get(moment) ?? 0) + 1);
    const id = play.text('uuid').toLowerCase() || `${moment}#${repeats.get(moment) ?? 1}`;
    return readPlay(play, id, game, references);
  });
}

function readPlay(play: RecordReader, id: string, game: IncomingGame, references: References): IncomingPlay {
  const scoring = play.whole('scoringSetting') ?? 0;
  const isCompetitive = scoring >= SCORING.highest && scoring <= SCORING.noPoints;
  const bggPlayId = play.whole('bggId');
  return {
    keys: [`bgstats:${id}`, ...(bggPlayId === null ? [] : [`bgg:${bggPlayId}`])],
    gameKey: game.key,
    ...(play.moment('playDate') ?? play.moment('entryDate') ?? { date: null, time: null }),
    minutes: play.whole('durationMin', 100_000),
    location: references.places.get(play.text('locationRefId')) ?? '',
    scenario: play.text('board'),
    notes: play.text('comments'),
    isCounted: !play.flag('ignored'),
    isCooperative: SCORING.cooperative.includes(scoring) || (game.facts.isCooperative && !isCompetitive),
    lowestWins: isCompetitive ? scoring === SCORING.lowest : game.facts.lowestWins,
    expansions: play
      .list('expansionPlays')
      .flatMap((expansion) => references.games.get(expansion.text('gameRefId'))?.facts.title ?? []),
    seats: readSeats(play, references),
  };
}

function readSeats(play: RecordReader, { players }: References): IncomingSeat[] {
  const records = play
    .list('playerScores')
    .map((seat) => ({ seat, order: seat.whole('seatOrder') ?? 0 }))
    .sort((a, b) => a.order - b.order)
    .map(({ seat }) => seat);
  // Teams are numbered from 0. A table that is all one team has none to speak of.
  const teams = records.map((seat) => (play.flag('usesTeams') ? seat.text('team') : ''));
  const hasTeams = new Set(teams).size > 1;
  const categories = readCategories(play, records, teams);
  return records.map((seat, i) => {
    const player = players.get(seat.text('playerRefId'));
    if (player === undefined) seat.warn('unknown-player', 'a player is not in the file, and became a guest.');
    return {
      playerKey: player?.key ?? null,
      name: player?.name ?? (seat.text('anonymousName') || 'Guest'),
      score: seat.score('score'),
      isWinner: seat.flag('winner'),
      rank: seat.whole('rank'),
      team: hasTeams ? teamName(teams[i] ?? '') : '',
      role: seat.text('role') || seat.text('teamRole'),
      isFirst: seat.flag('startPlayer'),
      isNew: seat.flag('newPlayer'),
      categories: categories[i] ?? [],
    };
  });
}

function teamName(team: string): string {
  return /^\d{1,3}$/.test(team) ? `Team ${Number(team) + 1}` : team;
}
