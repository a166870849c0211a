// The plays that a filter lets through. A log is in the order of play, oldest first, and so is what comes out.
import { type FigureFilter, isNarrowed, type PlayFilter } from './filter.ts';
import {
  arePartners,
  isAgainstGame,
  isContest,
  isDecided,
  lead,
  type LoggedPlay,
  type LoggedSeat,
  seatOf,
} from './logged-play.ts';

type Log = readonly LoggedPlay[];
type Test = (play: LoggedPlay) => boolean;

export function selectPlays(log: Log, filter: FigureFilter): Log {
  const { only, least, firstPlay, lastPlay } = filter;
  const tests = [...chosenTests(filter), ...figureTests(filter)];
  if (only === 'new') {
    const games = new Set(newGames(log, filter).map(({ gameId }) => gameId));
    tests.push(({ gameId }) => games.has(gameId));
  }
  let plays = tests.reduce((left, test) => left.filter(test), log);
  if (least !== undefined) {
    const byGame = Map.groupBy(plays, ({ gameId }) => gameId);
    plays = plays.filter(({ gameId }) => (byGame.get(gameId)?.length ?? 0) >= least);
  }
  if (firstPlay === undefined) return plays;
  const [first, last] = [firstPlay, lastPlay].map((end) => plays.findIndex(({ id }) => id === end));
  return first === -1 ? [] : plays.slice(first, (last ?? -1) + 1);
}

/** The first counted play of each game, if it is within the filter's dates. The filter's other parts say whose first. */
export function newGames(log: Log, { from = '', ...filter }: PlayFilter): LoggedPlay[] {
  const firsts = new Map<string, LoggedPlay>();
  for (const play of chosenTests(filter).reduce((left, test) => left.filter(test), log))
    if (play.isCounted && !firsts.has(play.gameId)) firsts.set(play.gameId, play);
  return [...firsts.values()].filter(({ date }) => date >= from);
}

function chosenTests({ game, players = [], from, to, location, count, deck }: PlayFilter): Test[] {
  const tests: Test[] = [];
  if (game) tests.push((play) => play.gameId === game);
  if (from) tests.push((play) => play.date >= from);
  if (to) tests.push((play) => play.date <= to);
  if (location) tests.push((play) => play.location === location);
  if (count) tests.push((play) => play.seats.length === count);
  if (deck) tests.push((play) => play.seats.some(({ deckId }) => deckId === deck));
  for (const id of players) tests.push((play) => play.company.some(({ playerId }) => playerId === id));
  return tests;
}

function figureTests(filter: FigureFilter): Test[] {
  const { players = [], only, role, turn, category, scoreFrom, scoreBelow = Infinity, wins } = filter;
  const [player, other] = [players[0], players.at(-1)];
  const tests: Test[] = isNarrowed(filter) ? [(play) => play.isCounted] : [];
  const addSeatTest = (test: (seat: LoggedSeat) => boolean): void =>
    void tests.push(({ seats }) => seats.some((seat) => (!player || seat.playerId === player) && test(seat)));
  const addPairTest = (test: (play: LoggedPlay, one: LoggedSeat, two: LoggedSeat) => boolean): void =>
    void tests.push((play) => {
      const [one, two] = [seatOf(play, player), seatOf(play, other)];
      return one !== undefined && two !== undefined && test(play, one, two);
    });

  if (only === 'timed') tests.push(({ minutes }) => minutes !== null && minutes > 0);
  if (only === 'decided') tests.push(isDecided);
  if (only === 'contests') tests.push(isContest);
  if (only === 'against-game') tests.push(isAgainstGame);
  if (only === 'won') addSeatTest(({ isWinner }) => isWinner);
  if (only === 'partners') addPairTest((play, one, two) => isDecided(play) && arePartners(play, one, two));
  if (only === 'rivals') addPairTest((play, one, two) => lead(play, one, two) !== undefined);
  if (wins) tests.push(({ lowestWins }) => lowestWins === (wins === 'lowest'));
  if (role) addSeatTest((seat) => seat.role === role);
  if (turn) addSeatTest((seat) => seat.turn === turn);
  if (category !== undefined) addSeatTest(({ categories }) => categories.includes(category));
  if (scoreFrom !== undefined)
    addSeatTest(({ score }) => score !== null && score >= scoreFrom && score < scoreBelow);
  return tests;
}
