import { EMPTY_SEAT, type Play, type Seat } from '../../library/play.ts';
import { type Column, COLUMNS, LATER_COLUMNS, RELEASED_COLUMNS } from './columns.ts';

type Cell = string | number;

/** If all plays are of one game, each category gets a column. */
export function categoryColumns<P extends { gameId: string }>(
  plays: readonly P[],
  titlesOf: (play: P) => string[],
): string[] {
  return plays.every(({ gameId }) => gameId === plays[0]?.gameId)
    ? [...new Set(plays.flatMap(titlesOf))]
    : [];
}

/** The headings, then a row for each seat, or one for a play without any. */
export function playTable(
  plays: readonly Play[],
  bggIds: ReadonlyMap<string, number | null>,
  titles = categoryColumns(plays, ({ seats }) =>
    seats.flatMap(({ categories }) => categories.map(([title]) => title)),
  ),
): Cell[][] {
  const rows = plays.flatMap((play) => {
    const ofPlay = playCells(play, bggIds.get(play.gameId) ?? null);
    return (play.seats.length > 0 ? play.seats : [null]).map((seat, position) => {
      const points = new Map((seat ?? EMPTY_SEAT).categories);
      return rowOf(
        titles.map((title) => points.get(title) ?? ''),
        ofPlay,
        seat ? seatCells(seat, position) : {},
      );
    });
  });
  return [rowOf(titles, COLUMNS), ...rows];
}

type Cells = Partial<Record<Column, Cell | null>>;

function rowOf(categories: readonly Cell[], ofPlay: Cells, ofSeat: Cells = {}): Cell[] {
  const cellOf = (column: Column): Cell => ofSeat[column] ?? ofPlay[column] ?? '';
  return [...RELEASED_COLUMNS.map(cellOf), ...categories, ...LATER_COLUMNS.map(cellOf)];
}

const flag = (isSet: boolean): string => (isSet ? 'yes' : 'no');
const list = (items: readonly unknown[]): string => (items.length > 0 ? JSON.stringify(items) : '');

function playCells(play: Play, bggId: number | null): Cells {
  const { date, time, minutes, location, outcome, scenario, notes, source, setup } = play;
  return {
    date,
    time,
    minutes,
    location,
    outcome,
    scenario,
    notes,
    source,
    bggId,
    play: Number(play.id),
    game: play.gameTitle,
    setup: setup?.text,
    setupIds: setup && JSON.stringify({ cards: setup.cards, extras: setup.extras, switches: setup.switches }),
    isCounted: flag(play.isCounted),
    lowestWins: flag(play.lowestWins),
    expansions: list(play.expansions),
    photos: list(play.photos),
  };
}

function seatCells(seat: Seat, position: number): Cells {
  const { rank, score, team, role, tieBreaker, colour, playerId } = seat;
  return {
    rank,
    score,
    team,
    role,
    tieBreaker,
    colour,
    playerId,
    seat: position + 1,
    player: seat.name,
    isGuest: flag(playerId === null),
    isWinner: flag(seat.isWinner),
    isFirst: flag(seat.isFirst),
    isNew: flag(seat.isNew),
    deck: seat.deck?.name,
    deckId: seat.deck?.id,
    categories: list(seat.categories),
  };
}
