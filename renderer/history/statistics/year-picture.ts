import { grouped } from '#shared/core/words.ts';
import type { Statistics } from '#shared/history/statistics/index.ts';
import { calendarOf } from '#shared/history/statistics/periods.ts';
import type { Named, Names } from '../names.ts';
import { BRASS, fillOf, PALE, Poster } from '../poster.ts';
import { formatHours } from '../wording.ts';

const [WIDTH, HEIGHT, MARGIN] = [720, 720, 40];
const ROOM = WIDTH - 2 * MARGIN;
const WASH = 'rgb(255 245 220 / 8%)';

/** A year's statistics as a PNG in Base64. `about` says whose year it is. */
export async function drawYear(
  year: string,
  about: string,
  statistics: Statistics,
  names: Names,
): Promise<string> {
  await document.fonts.ready;
  const { plays, games, minutes, newGames, hIndex, days, players } = statistics;
  const poster = new Poster(WIDTH, HEIGHT);
  poster.write(`${year} at the table`, MARGIN, 66, { size: 48, colour: BRASS, isSerif: true, room: ROOM });
  poster.write(about || 'A year of games', MARGIN, 108, { size: 17, colour: PALE, room: ROOM });

  const totals = [
    ['Plays', grouped(plays)],
    ['Games', grouped(games.length)],
    minutes > 0 ? ['Hours', formatHours(minutes)] : ['Game days', grouped(days.length)],
    ['New games', grouped(newGames.length)],
    ['H-index', grouped(hIndex)],
  ];
  const width = (ROOM - 4 * 8) / totals.length;
  for (const [index, [label = '', text = '']] of totals.entries()) {
    const left = MARGIN + index * (width + 8);
    const centred = { align: 'center', room: width - 16 } as const;
    poster.box(left, 144, width, 96, WASH);
    poster.write(text, left + width / 2, 182, { size: 38, colour: BRASS, isSerif: true, ...centred });
    poster.write(label, left + width / 2, 218, { size: 14, colour: PALE, ...centred });
  }

  const cells = calendarOf(year, days);
  const step = (ROOM + 2) / ((cells.at(-1)?.week ?? 0) + 1);
  for (const { week, weekday, plays: own, level } of cells) {
    const fill = own > 0 ? `rgb(227 193 120 / ${0.3 + 0.7 * level})` : WASH;
    poster.box(MARGIN + week * step, 270 + weekday * step, step - 2, step - 2, fill, 2.5);
  }

  const half = (ROOM - 24) / 2;
  const ranking = (title: string, left: number, rows: (Named & { count: number })[]): void => {
    if (rows.length > 0)
      poster.write(title, left, 396, { size: 20, colour: BRASS, isSerif: true, room: half });
    for (const [index, { label, tone, count }] of rows.entries()) {
      const top = 420 + index * 48;
      poster.box(left, top, half, 40, WASH, 8);
      poster.box(left, top, Math.max(16, (half * count) / (rows[0]?.count ?? count)), 40, fillOf(tone), 8);
      poster.write(label, left + 12, top + 21, { size: 16, isSerif: true, room: half - 76 });
      poster.write(grouped(count), left + half - 12, top + 21, { size: 16, align: 'right', room: 48 });
    }
  };
  const winners = players.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  ranking(
    'Most played',
    MARGIN,
    games.slice(0, 5).map(({ id, plays: count }) => ({ ...names.game(id), count })),
  );
  ranking(
    'Most wins',
    MARGIN + half + 24,
    winners.slice(0, 5).map(({ id, wins: count }) => ({ ...names.player(id), count })),
  );
  poster.write('Sideboard', WIDTH - MARGIN, HEIGHT - 34, {
    size: 14,
    colour: PALE,
    isSerif: true,
    align: 'right',
    room: half,
  });
  return poster.finish();
}
