// The history's CSV, in today's form and in the first release's.
import * as z from 'zod';
import { fold } from '../../core/fold.ts';
import { parseInteger, parseNumber } from '../../core/numbers.ts';
import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { findColumns, readTable, type TableRow } from '../../core/table.ts';
import { decodeText } from '../../core/text.ts';
import { type Category, OUTCOMES, type PlayDetails, type Seat } from '../../library/play.ts';
import { PLAYER_COLOURS } from '../../library/player.ts';
import { type Column, COLUMNS, LATER_COLUMNS, RELEASED_COLUMNS } from './columns.ts';
import { dayOrderOf, parseDate, parseTime } from './dates.ts';

/** A seat's `playerId` is only what tells the file's people apart, and is empty if the file goes by names. */
export interface FilePlay extends Omit<PlayDetails, 'gameId'> {
  game: { title: string; bggId: number | null };
}

const MOST_LINES = 500_000;
const MOST_WARNINGS = 50;
const FLAGS = new Map([
  ...['yes', 'y', 'true', '1', 'x'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
]);

const names = z.array(z.string());
const setupIds = z.object({ cards: names, extras: names, switches: names });
const categories = z.array(z.tuple([z.string(), z.number()]));

export function readHistory({ file, bytes }: Source): Reading<FilePlay[]> {
  const log = new ProblemLog(file);
  const text = decodeText(bytes);
  if (text.split('\n', MOST_LINES + 2).length > MOST_LINES + 1)
    return log.finish<FilePlay[]>(
      log.error('too-large', 'A history may have 500,000 lines. Split this one in two.'),
    );
  const rows = readTable(text, log);
  if (!rows) return log.finish<FilePlay[]>(null);

  const table = findHistoryColumns(rows);
  if (
    table?.columns.date === undefined ||
    table.columns.game === undefined ||
    table.columns.play === undefined
  )
    return log.finish<FilePlay[]>(log.error('no-header', 'A history needs the columns Play, Date and Game.'));

  const body = table.body.map((row) => new Row(row, table.columns, log));
  const taken = new Set(Object.values(table.columns));
  const extra = [...table.header.cells.entries()].filter(([place]) => !taken.has(place));
  const order = dayOrderOf(body.map((row) => row.text('date')));
  const plays: FilePlay[] = [];
  const keyOf = (row: Row): string =>
    (['play', 'date', 'game'] as const).map((c) => row.text(c).normalize('NFKC')).join('\n');
  for (const own of Map.groupBy(body, keyOf).values()) {
    const [first] = own;
    if (!first) continue;
    const date = parseDate(first.text('date'), order);
    if (date === 'ambiguous') {
      const message = `“${first.text('date')}” could have its day or its month first. Write the dates as 2025-03-09.`;
      return log.finish<FilePlay[]>(log.error('ambiguous-date', message, first.line));
    }
    if (date === null) first.warn(`“${first.text('date')}” is no date, so this play is left out.`);
    else if (!first.text('game')) first.warn('This play names no game, so it is left out.');
    else plays.push({ ...readPlay(first, readSeats(own, extra)), date });
  }
  if (plays.length === 0 && body.length > 0) log.error('no-plays', 'None of its plays could be read.');
  return log.finish(plays);
}

/** A category may be called Time or Role, so the later columns are looked for from the right, and only as a set. */
function findHistoryColumns(rows: readonly TableRow[]): ReturnType<typeof findColumns<Column>> {
  const released = Object.fromEntries(RELEASED_COLUMNS.map((column) => [column, [COLUMNS[column]]]));
  const table = findColumns(rows, released as Record<Column, string[]>);
  const headings = table?.header.cells.map(fold) ?? [];
  const placeOf = (column: Column): number => headings.lastIndexOf(fold(COLUMNS[column]));
  if (table && placeOf('outcome') !== -1 && placeOf('isCounted') !== -1)
    for (const column of LATER_COLUMNS) if (placeOf(column) !== -1) table.columns[column] = placeOf(column);
  return table;
}

function readPlay(row: Row, seats: Seat[]): Omit<FilePlay, 'date'> {
  const [ids, text] = [row.json('setupIds', setupIds), row.text('setup')];
  return {
    game: { title: row.text('game'), bggId: row.whole('bggId', 1) },
    time: row.read('time', parseTime),
    minutes: row.whole('minutes', 0, 1_000_000),
    location: row.text('location'),
    outcome:
      row.read('outcome', (word) => OUTCOMES.find((known) => known === fold(word)) ?? null) ?? 'competitive',
    lowestWins: row.flag('lowestWins') ?? wasWonLow(seats),
    isCounted: row.flag('isCounted') ?? true,
    expansions: row.text('expansions').startsWith('[')
      ? (row.json('expansions', names) ?? [])
      : [row.text('expansions')].filter(Boolean),
    scenario: row.text('scenario'),
    notes: row.text('notes'),
    setup: (ids ?? text) ? { cards: [], extras: [], switches: [], ...ids, text } : null,
    photos: row.json('photos', names) ?? [],
    source: row.text('source') || null,
    seats,
  };
}

/** The first release's files do not say whether the lowest score won, but their places show it. */
function wasWonLow(seats: readonly Seat[]): boolean {
  const scores = seats
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .flatMap(({ score, rank }) => (rank === null ? [] : (score ?? [])));
  return new Set(scores).size > 1 && scores.every((score, i) => score >= (scores[i - 1] ?? score));
}

function readSeats(rows: readonly Row[], extra: readonly [number, string][]): Seat[] {
  const seated = rows
    .filter((row) => row.text('seat') || row.text('player') || row.text('score'))
    .map((row) => ({ row, position: row.whole('seat', 1) ?? Infinity }))
    .sort((a, b) => a.position - b.position || 0);
  return seated.map(({ row }): Seat => {
    const [name, rank] = [row.text('player'), row.whole('rank', 1)];
    const isGuest = !name || (row.flag('isGuest') ?? /^Player \d+$/.test(name));
    return {
      playerId: isGuest ? null : row.text('playerId'),
      name,
      colour: row.whole('colour', 1, PLAYER_COLOURS),
      score: row.read('score', parseNumber),
      rank,
      tieBreaker: row.text('tieBreaker'),
      isWinner: row.flag('isWinner') ?? (rank === 1 && seated.length > 1),
      team: row.text('team'),
      role: row.text('role'),
      isFirst: row.flag('isFirst') ?? false,
      isNew: row.flag('isNew') ?? false,
      deck: row.text('deck') ? { id: row.text('deckId') || null, name: row.text('deck') } : null,
      categories: row.json('categories', categories) ?? row.points(extra),
    };
  });
}

/** A cell that cannot be read costs that cell, with a warning. */
class Row {
  readonly line: number;
  readonly #cells: readonly string[];
  readonly #columns: Partial<Record<Column, number>>;
  readonly #log: ProblemLog;

  constructor({ cells, line }: TableRow, columns: Partial<Record<Column, number>>, log: ProblemLog) {
    [this.line, this.#cells, this.#columns, this.#log] = [line, cells, columns, log];
  }

  text(column: Column): string {
    return this.#cells[this.#columns[column] ?? -1] ?? '';
  }

  read<T>(column: Column, parse: (text: string) => T | null): T | null {
    return this.#parse(this.text(column), COLUMNS[column], parse);
  }

  flag(column: Column): boolean | null {
    return this.read(column, (text) => FLAGS.get(text.toLowerCase()) ?? null);
  }

  whole(column: Column, least: number, most = Infinity): number | null {
    return this.read(column, (text) => {
      const value = parseInteger(text);
      return value !== null && value >= least && value <= most ? value : null;
    });
  }

  json<T>(column: Column, shape: z.ZodType<T>): T | null {
    return this.read(column, (text) => {
      try {
        return shape.parse(JSON.parse(text));
      } catch {
        return null;
      }
    });
  }

  points(columns: readonly [place: number, title: string][]): Category[] {
    return columns.slice(0, this.#cells.length).flatMap(([place, title]): Category[] => {
      const points = this.#parse(this.#cells[place] ?? '', title, parseNumber);
      return points === null ? [] : [[title, points]];
    });
  }

  warn(message: string): void {
    const count = this.#log.problems.length;
    if (count < MOST_WARNINGS) this.#log.warn('bad-cell', message, this.line);
    else if (count === MOST_WARNINGS) this.#log.warn('bad-cell', 'More cells like these follow.', this.line);
  }

  #parse<T>(text: string, heading: string, parse: (text: string) => T | null): T | null {
    const value = text === '' ? null : parse(text);
    if (text !== '' && value === null)
      this.warn(`“${text.slice(0, 40)}” under ${heading} cannot be read, and is left out.`);
    return value;
  }
}
