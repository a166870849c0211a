import { outcomeText, placeText, seatName, seatsByResult } from '#shared/history/result.ts';
import type { Play } from '#shared/library/play.ts';
import { formatDate } from '../../library/dates.ts';
import { toneOf } from '../../library/players/colours.ts';
import { formatPoints } from '../../library/players/points.ts';
import { BRASS, fillOf, PALE, Poster } from '../poster.ts';

const [WIDTH, MARGIN, HEAD, ROW] = [640, 32, 112, 64];
const MOST_ROWS = 100;

/** The result as a PNG in Base64. */
export async function drawResult(play: Play): Promise<string> {
  await document.fonts.ready;
  const seats = seatsByResult(play).slice(0, MOST_ROWS);
  const poster = new Poster(WIDTH, HEAD + seats.length * ROW + MARGIN - 8);
  const room = WIDTH - 2 * MARGIN;
  const facts = [formatDate(play.date), outcomeText(play), play.scenario].filter(Boolean);
  poster.write(play.gameTitle, MARGIN, 48, { size: 32, colour: BRASS, isSerif: true, room });
  poster.write(facts.join(' · '), MARGIN, 82, { size: 15, colour: PALE, room });

  for (const [index, seat] of seats.entries()) {
    const top = HEAD + index * ROW;
    const middle = top + (ROW - 8) / 2;
    const note = [seat.role, seat.tieBreaker && `Tie-breaker: ${seat.tieBreaker}`]
      .filter(Boolean)
      .join(' · ');
    poster.box(MARGIN, top, room, ROW - 8, fillOf(toneOf(seat)));
    poster.write(placeText(seat, play), MARGIN + 16, middle, { size: 17, room: 56 });
    poster.write(seatName(seat), MARGIN + 84, middle - (note ? 8 : 0), {
      size: 22,
      isSerif: true,
      room: 350,
    });
    poster.write(note, MARGIN + 84, middle + 14, { size: 12, room: 350 });
    const score = seat.score === null ? '' : formatPoints(seat.score);
    poster.write(score, WIDTH - MARGIN - 16, middle, { size: 32, isSerif: true, align: 'right', room: 112 });
  }
  return poster.finish();
}
