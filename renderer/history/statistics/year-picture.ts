import { counted, grouped } from '#shared/core/words.ts';
import type { Statistics } from '#shared/history/statistics/index.ts';
import { calendarOf } from '#shared/history/statistics/periods.ts';
import type { Names } from '../names.ts';
import { BRASS, fillOf, PALE, Poster } from '../poster.ts';
import { formatHours, formatMonth } from '../wording.ts';

const [WIDTH, HEIGHT, MARGIN] = [720, 800, 40];
const ROOM = WIDTH - 2 * MARGIN;
const WASH = 'rgb(255 245 220 / 8%)';
const WOOD = '#a9824f';
/** Totals, games and winners each have this many columns. */
const COLUMNS = 5;
const GAP = 12;
const COLUMN = (ROOM - (COLUMNS - 1) * GAP) / COLUMNS;
const CENTRED = { align: 'center', room: COLUMN - 8 } as const;

const leftOf = (column: number): number => MARGIN + column * (COLUMN + GAP);
const middleOf = (column: number): number => leftOf(column) + COLUMN / 2;

/** A year's statistics as a PNG in Base64. `about` says whose year it is. */
export async function drawYear(
  year: string,
  about: string,
  statistics: Statistics,
  names: Names,
): Promise<string> {
  await document.fonts.ready;
  const poster = new Poster(WIDTH, HEIGHT);
  poster.write(`${year} at the table`, MARGIN, 62, { size: 48, colour: BRASS, isSerif: true, room: ROOM });
  const subtitle = [about, counted(statistics.days.length, 'game day')].filter(Boolean).join(' · ');
  poster.write(subtitle, MARGIN, 103, { size: 17, colour: PALE, room: ROOM });
  drawTotals(poster, statistics, 132);
  await drawShelf(poster, statistics, names, 254);
  drawCalendar(poster, year, statistics, 478);
  drawWinners(poster, statistics, names, 612);
  const signature = { size: 14, colour: PALE, isSerif: true, align: 'right', room: ROOM } as const;
  poster.write('Sideboard', WIDTH - MARGIN, HEIGHT - 34, signature);
  return poster.finish();
}

function drawHeading(poster: Poster, text: string, y: number): void {
  poster.write(text, MARGIN, y, { size: 20, colour: BRASS, isSerif: true, room: ROOM });
}

function drawTotals(poster: Poster, statistics: Statistics, top: number): void {
  const { plays, games, minutes, newGames, hIndex, players } = statistics;
  const totals = [
    ['Plays', grouped(plays)],
    ['Games', grouped(games.length)],
    minutes > 0 ? ['Hours', formatHours(minutes)] : ['Players', grouped(players.length)],
    ['New games', grouped(newGames.length)],
    ['H-index', grouped(hIndex)],
  ];
  for (const [column, [label = '', text = '']] of totals.entries()) {
    poster.box(leftOf(column), top, COLUMN, 88, WASH);
    poster.write(text, middleOf(column), top + 35, { size: 38, colour: BRASS, isSerif: true, ...CENTRED });
    poster.write(label, middleOf(column), top + 68, { size: 14, colour: PALE, ...CENTRED });
  }
}

async function drawShelf(poster: Poster, { games }: Statistics, names: Names, top: number): Promise<void> {
  drawHeading(poster, 'Most played', top);
  const plank = top + 20 + COLUMN;
  for (const [column, { id, plays }] of games.slice(0, COLUMNS).entries()) {
    const { label, box } = names.game(id);
    if (box) await poster.cover(box, leftOf(column), plank - COLUMN, COLUMN);
    poster.write(label, middleOf(column), plank + 24, { size: 13, ...CENTRED });
    poster.write(counted(plays, 'play'), middleOf(column), plank + 43, {
      size: 13,
      colour: PALE,
      ...CENTRED,
    });
  }
  poster.box(MARGIN - 10, plank, ROOM + 20, 7, WOOD, 2);
}

function drawCalendar(poster: Poster, year: string, { days }: Statistics, top: number): void {
  const cells = calendarOf(year, days);
  const step = (ROOM + 2) / ((cells.at(-1)?.week ?? 0) + 1);
  for (const { date, week, weekday, plays, level } of cells) {
    const left = MARGIN + week * step;
    const fill = plays > 0 ? `rgb(227 193 120 / ${0.3 + 0.7 * level})` : WASH;
    poster.box(left, top + 12 + weekday * step, step - 2, step - 2, fill, 2.5);
    if (date.endsWith('-01'))
      poster.write(formatMonth(date.slice(0, 7), { month: 'short' }), left, top, {
        size: 11,
        colour: PALE,
        room: 44,
      });
  }
}

function drawWinners(poster: Poster, { players }: Statistics, names: Names, top: number): void {
  const winners = players.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  if (winners.length > 0) drawHeading(poster, 'Most wins', top);
  for (const [column, { id, wins, decided }] of winners.slice(0, COLUMNS).entries()) {
    const { label, tone } = names.player(id);
    const middle = middleOf(column);
    poster.box(leftOf(column), top + 20, COLUMN, 104, WASH);
    poster.box(leftOf(column), top + 20, COLUMN, 32, fillOf(tone));
    poster.write(label, middle, top + 37, { size: 15, isSerif: true, ...CENTRED });
    poster.write(grouped(wins), middle, top + 79, { size: 30, isSerif: true, ...CENTRED });
    poster.write(`of ${counted(decided, 'play')}`, middle, top + 107, { size: 13, colour: PALE, ...CENTRED });
  }
}
