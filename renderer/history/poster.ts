// Pictures to share: on felt, and the same in either theme.
import type { Game } from '#shared/library/game.ts';
import { coverArt } from '../library/games/cover-art.ts';
import { pictureUrl } from '../library/games/pictures.ts';

export const BRASS = '#e3c178';
export const PALE = '#c9d6c9';
const FELT = '#1d3a2f';
const SCALE = 2;

interface Lettering {
  size: number;
  colour?: string;
  isSerif?: boolean;
  align?: CanvasTextAlign;
  /** The widest that it may be. */
  room: number;
}

export class Poster {
  readonly #canvas = document.createElement('canvas');
  readonly #pen: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    Object.assign(this.#canvas, { width: width * SCALE, height: height * SCALE });
    const pen = this.#canvas.getContext('2d');
    if (!pen) throw new Error('The picture could not be drawn.');
    this.#pen = pen;
    pen.scale(SCALE, SCALE);
    this.box(0, 0, width, height, FELT, 0);
  }

  box(x: number, y: number, width: number, height: number, fill: string, radius = 10): void {
    this.#pen.fillStyle = fill;
    this.#pen.beginPath();
    this.#pen.roundRect(x, y, width, height, radius);
    this.#pen.fill();
  }

  /** `y` is the middle of the line. */
  write(
    text: string,
    x: number,
    y: number,
    { size, colour = '#fff', isSerif, align = 'left', room }: Lettering,
  ): void {
    const family = getComputedStyle(document.body).getPropertyValue(isSerif ? '--serif' : '--sans');
    const font = `${isSerif ? 600 : 500} ${size}px ${family}`;
    Object.assign(this.#pen, { font, fillStyle: colour, textAlign: align, textBaseline: 'middle' });
    // A little squeezing goes unseen, and more is worse than cutting the text short.
    const letters = Array.from(text).slice(0, 200);
    while (letters.length > 2 && this.#pen.measureText(letters.join('')).width > room * 1.15)
      letters.splice(-2, 2, '…');
    this.#pen.fillText(letters.join(''), x, y, room);
  }

  /** A game's box, in a square whose lower edge it stands on. */
  async cover(
    { title, cover }: Pick<Game, 'title' | 'cover'>,
    x: number,
    y: number,
    size: number,
  ): Promise<void> {
    const pen = this.#pen;
    const url = cover && (await pictureUrl(cover));
    if (url) {
      const picture = Object.assign(new Image(), { src: url });
      await picture.decode();
      const scale = size / Math.max(picture.width, picture.height);
      const [width, height] = [picture.width * scale, picture.height * scale];
      pen.drawImage(picture, x + (size - width) / 2, y + size - height, width, height);
      return;
    }
    const { sky, ink, shapes, heading, fontSize } = coverArt(title);
    pen.save();
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    this.box(0, 0, 100, 100, sky, 3);
    pen.clip();
    for (const { path, fill } of shapes) {
      pen.fillStyle = fill;
      pen.fill(new Path2D(path));
    }
    const lines = linesOf(heading, 150 / fontSize).slice(0, 3);
    for (const [index, line] of lines.entries()) {
      const middle = 30 + (index - (lines.length - 1) / 2) * fontSize * 1.05;
      this.write(line, 50, middle, { size: fontSize, colour: ink, isSerif: true, align: 'center', room: 86 });
    }
    pen.restore();
  }

  /** A PNG in Base64. */
  finish(): string {
    return this.#canvas.toDataURL('image/png').replace(/^.*,/, '');
  }
}

function linesOf(text: string, mostLetters: number): string[] {
  return text.match(new RegExp(String.raw`\S.{0,${Math.floor(mostLetters)}}(?=\s|$)|\S+`, 'g')) ?? [];
}

/** Tones are defined in CSS, so an element has to be asked. */
export function fillOf(tone: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.dataset.tone = tone;
  const fill = getComputedStyle(probe).getPropertyValue('--tone');
  probe.remove();
  return fill;
}
