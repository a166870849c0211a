// Pictures to share: on felt, and the same in either theme.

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

  /** A PNG in Base64. */
  finish(): string {
    return this.#canvas.toDataURL('image/png').replace(/^.*,/, '');
  }
}

/** Tones are defined in CSS, so an element has to be asked. */
export function fillOf(tone: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.dataset.tone = tone;
  const fill = getComputedStyle(probe).getPropertyValue('--tone');
  probe.remove();
  return fill;
}
