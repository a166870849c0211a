import { formatDay } from '#shared/core/dates.ts';
import { resultsOf } from '#shared/score/history.ts';
import { formatPlace } from '#shared/score/places.ts';
import type { Game } from '#shared/score/sheet.ts';
import { toneOf } from '../colour.ts';
import { formatPoints } from '../wording.ts';

const SIZE = { width: 640, margin: 32, head: 112, row: 64, scale: 2 };
const FELT = '#1d3a2f';
const BRASS = '#e3c178';

/** The result as a PNG in Base64. It looks the same in either theme. */
export async function drawResult(game: Game): Promise<string> {
  const { width, margin, head, row, scale } = SIZE;
  const results = resultsOf(game);
  const height = head + results.length * row + margin - 8;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The picture could not be drawn.');
  await document.fonts.ready;
  const [serif, sans] = ['--serif', '--sans'].map((font) =>
    getComputedStyle(document.body).getPropertyValue(font),
  );
  const write = (
    text: string,
    font: string,
    colour: string,
    x: number,
    y: number,
    room: number,
    align: CanvasTextAlign = 'left',
  ): void => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: 'middle' });
    pen.fillText(text, x, y, room);
  };

  pen.scale(scale, scale);
  pen.fillStyle = FELT;
  pen.fillRect(0, 0, width, height);
  write(game.module.info.name, `600 32px ${serif}`, BRASS, margin, 48, width - 2 * margin);
  write(formatDay(game.playedAt), `15px ${sans}`, '#c9d6c9', margin, 82, width - 2 * margin);

  for (const [index, result] of results.entries()) {
    const top = head + index * row;
    const middle = top + (row - 8) / 2;
    pen.fillStyle = fillOf(toneOf(result));
    pen.beginPath();
    pen.roundRect(margin, top, width - 2 * margin, row - 8, 10);
    pen.fill();
    write(formatPlace(result.place), `600 17px ${sans}`, '#fff', margin + 16, middle, 48);
    write(result.name, `600 22px ${serif}`, '#fff', margin + 72, middle - (result.decidedBy ? 8 : 0), 360);
    if (result.decidedBy)
      write(`Tie-breaker: ${result.decidedBy}`, `12px ${sans}`, '#fff', margin + 72, middle + 14, 360);
    write(formatPoints(result.total), `650 32px ${serif}`, '#fff', width - margin - 16, middle, 112, 'right');
  }
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}

/** Tones are defined in CSS, so an element has to be asked. */
function fillOf(tone: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.dataset.tone = tone;
  const fill = getComputedStyle(probe).getPropertyValue('--tone');
  probe.remove();
  return fill;
}
