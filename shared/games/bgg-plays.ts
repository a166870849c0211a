// A page of plays, as BoardGameGeek's XML API gives it.
import { ProblemLog, type Reading, type Source } from '../core/problem.ts';
import { readXml } from '../core/xml/read.ts';
import { attribute, childrenNamed, isNamed, textOf, type XmlElement } from '../core/xml/tree.ts';
import { nameKey } from '../library/player.ts';
import { RecordReader, Warnings } from './record-reader.ts';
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
} from './play-log.ts';

/** Of one entry, which can stand for several plays in a row. */
const MOST_QUANTITY = 1000;
const GUEST = /^(anonymous( player)?|guest)?$/i;

export function readBggPlays({ file, bytes }: Source): Reading<PlayLog> {
  const log = new ProblemLog(file);
  const document = readXml(bytes, log);
  if (!document) return log.finish<PlayLog>(null);
  if (!isNamed(document.root, 'plays'))
    return log.finish<PlayLog>(
      log.error('not-bgg-plays', 'This is no page of plays: its root is not <plays>.'),
    );

  const warnings = new Warnings(log);
  const found: PlayLog = { games: [], players: [], plays: [] };
  for (const [index, entry] of childrenNamed(document.root, 'play').entries()) {
    let subject = 'a play';
    const fieldsOf = (element: XmlElement): RecordReader => {
      const values = Object.entries(element.attributes).map(([name, value]) => [name.toLowerCase(), value]);
      return new RecordReader(
        Object.fromEntries(values) as object,
        subject,
        warnings,
        document.lineOf(element),
      );
    };
    const game = readGame(entry, fieldsOf);
    subject = `the play of ${game.facts.title} on ${attribute(entry, 'date') || 'an unknown day'}`;
    const play = fieldsOf(entry);
    const seats = childrenNamed(entry, 'players').flatMap((list) => childrenNamed(list, 'player'));
    const id = play.text('id') || `${game.key}@${play.text('date')}#${index}`;
    const quantity = play.whole('quantity', MOST_QUANTITY) ?? 1;
    const minutes = play.whole('length', 100_000);
    const shared: Omit<IncomingPlay, 'keys'> = {
      gameKey: game.key,
      date: play.moment('date')?.date ?? null,
      time: null,
      minutes: minutes && (Math.round(minutes / quantity) || null),
      location: play.text('location'),
      scenario: '',
      notes: childrenNamed(entry, 'comments').map(textOf).join('\n').trim(),
      isCounted: !play.flag('incomplete') && !play.flag('nowinstats'),
      isCooperative: null,
      lowestWins: null,
      expansions: [],
      seats: readSeats(seats.map(fieldsOf), found.players),
    };
    found.games.push(game);
    for (let n = 1; n <= quantity; n++)
      found.plays.push({ ...shared, keys: [n === 1 ? `bgg:${id}` : `bgg:${id}#${n}`] });
    if (found.plays.length > MOST_RECORDS) return log.finish<PlayLog>(log.error('limit', TOO_MANY));
  }
  warnings.close();
  return log.finish(withCooperativeGames(joinLogs([found])));
}

function readGame(entry: XmlElement, fieldsOf: (element: XmlElement) => RecordReader): IncomingGame {
  const [item] = childrenNamed(entry, 'item');
  const fields = fieldsOf(item ?? entry);
  const bggId = fields.whole('objectid');
  const title = fields.text('name');
  if (!title) fields.warn('unknown-game', 'the game has no name. Rename it, or merge it into the right one.');
  const subtypes = childrenNamed(item ?? entry, 'subtypes').flatMap((list) => childrenNamed(list, 'subtype'));
  return incomingGame(
    { title: title || (bggId === null ? 'Unknown game' : `Game ${bggId}`), bggId },
    subtypes.some((subtype) => attribute(subtype, 'value') === 'boardgameexpansion'),
  );
}

/** The file does not say which games these are: those that a whole table has won without points, and never a part of one. */
function withCooperativeGames(log: PlayLog): PlayLog {
  const playsOf = Map.groupBy(log.plays, ({ gameKey }) => gameKey);
  for (const { key, facts } of log.games) {
    const tables = (playsOf.get(key) ?? []).map(({ seats }) => seats).filter(({ length }) => length > 1);
    facts.isCooperative =
      tables.some((seats) => seats.every(({ isWinner, score }) => isWinner && !score)) &&
      tables.every((seats) => new Set(seats.map(({ isWinner }) => isWinner)).size === 1);
  }
  return log;
}

/** Adds those who sit there to `players`. */
function readSeats(records: RecordReader[], players: IncomingPlayer[]): IncomingSeat[] {
  // It is free text on the site, so anything but a number says nothing of the order.
  const position = (seat: RecordReader): number =>
    Number.parseInt(seat.text('startposition'), 10) || records.length + 1;
  return records
    .toSorted((a, b) => position(a) - position(b))
    .map((seat) => {
      const [username, name] = [seat.text('username'), seat.text('name')];
      const isGuest = !username && GUEST.test(name);
      const key = username ? `bgg-user:${username.toLowerCase()}` : `bgg-name:${nameKey(name)}`;
      if (!isGuest) players.push({ key, name: name || username });
      return {
        playerKey: isGuest ? null : key,
        name: isGuest ? 'Guest' : name || username,
        score: seat.score('score'),
        isWinner: seat.flag('win'),
        rank: null,
        team: '',
        role: seat.text('color'),
        isFirst: position(seat) === 1,
        isNew: seat.flag('new'),
        categories: [],
      };
    });
}
