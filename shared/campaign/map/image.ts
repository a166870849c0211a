// Arana's Image: a picture described by drawing calls, in units with y upward, and rendered as SVG.
import { element, type XmlElement } from '../../core/xml/tree.ts';
import { PICTURE_SCHEME } from '../pictures.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Window {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** The colour, fill and link are Arana's; the rest is ours. Sizes are in pixels. */
export interface Pen {
  colour?: string;
  fill?: boolean;
  link?: string;
  /** What a link is called, for those who cannot see it. */
  title?: string;
  id?: string;
  width?: number;
  dashed?: boolean;
  opacity?: number;
}

/** A link may lead within the page, to the web or to mail, and never to a script or a file. */
export function safeLink(link: string): boolean {
  return /^(#|https?:\/\/|mailto:)\S+$/i.test(link);
}

const short = (value: number): string => String(Math.round(value * 10) / 10);

export class Image {
  #width = 1;
  #height = 1;
  #unitSize = 1;
  #origin: Point = { x: 0, y: 0 };
  /** Calls are rendered last, so the canvas may be set at any time. */
  readonly #calls: (() => XmlElement)[] = [];

  setSize(width: number, height: number, unitSize: number): void {
    [this.#width, this.#height, this.#unitSize] = [width, height, unitSize];
  }

  /** How far the origin is from the lower left corner. */
  setOrigin(x: number, y: number): void {
    this.#origin = { x, y };
  }

  setWindow({ minX, minY, maxX, maxY }: Window, unitSize: number): void {
    this.setSize(maxX - minX, maxY - minY, unitSize);
    this.setOrigin(-minX, -minY);
  }

  drawBox(a: Point, b: Point, pen: Pen = {}): void {
    this.#shape('rect', pen, () => this.#frame(a, b));
  }

  drawLine(from: Point, to: Point, pen: Pen = {}): void {
    this.drawPolyline([from, to], pen);
  }

  drawCircle(centre: Point, radius: number, pen: Pen = {}): void {
    this.#shape('circle', pen, () => {
      const { x, y } = this.#pixel(centre);
      return { cx: short(x), cy: short(y), r: short(radius * this.#unitSize) };
    });
  }

  /** Anticlockwise, in radians from east. Filled, it is a slice. */
  drawArc(centre: Point, start: number, end: number, radius: number, pen: Pen = {}): void {
    const turn = 2 * Math.PI;
    const sweep = end - start >= turn ? turn : (((end - start) % turn) + turn) % turn;
    this.#shape('path', pen, () => {
      const at = (angle: number): string =>
        this.#list([{ x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) }]);
      // In two halves, since one SVG arc cannot be a whole circle.
      const bend = `A${short(radius * this.#unitSize)},${short(radius * this.#unitSize)} 0 0 0`;
      const arc = `M${at(start)} ${bend} ${at(start + sweep / 2)} ${bend} ${at(start + sweep)}`;
      return { d: pen.fill ? `${arc} L${this.#list([centre])} Z` : arc };
    });
  }

  drawPolygon(points: readonly Point[], pen: Pen = {}): void {
    this.#shape('polygon', pen, () => ({ points: this.#list(points) }));
  }

  drawPolyline(points: readonly Point[], pen: Pen = {}): void {
    this.#shape('polyline', { ...pen, fill: false }, () => ({ points: this.#list(points) }));
  }

  /** Many lines as one element. A line from a point to itself is a dot as wide as the pen. */
  drawLines(lines: readonly (readonly Point[])[], pen: Pen = {}): void {
    if (lines.length > 0)
      this.#shape('path', { ...pen, fill: false }, () => ({
        d: lines.map((line) => `M${this.#list(line)}`).join(''),
      }));
  }

  /** `start` is the text's lower left corner, or the middle of its lower edge if it is `centred`. */
  drawText(
    start: Point,
    text: string,
    pen: Pen & { size?: number; centred?: boolean; halo?: string } = {},
  ): void {
    this.#add(pen, () => {
      const { x, y } = this.#pixel(start);
      return element('text', text, {
        x: short(x),
        y: short(y),
        fill: pen.colour ?? 'black',
        'font-size': short(pen.size ?? 14),
        ...(pen.centred && { 'text-anchor': 'middle' }),
        ...(pen.halo && { stroke: pen.halo, 'stroke-width': '3', 'paint-order': 'stroke' }),
      });
    });
  }

  /** A picture from the library, fitted between two corners. */
  drawPicture(a: Point, b: Point, digest: string, pen: Pen = {}): void {
    this.#add(pen, () => element('image', '', { ...this.#frame(a, b), href: PICTURE_SCHEME + digest }));
  }

  toSvg(title: string): XmlElement {
    const [width, height] = [short(this.#width * this.#unitSize), short(this.#height * this.#unitSize)];
    return element(
      'svg',
      this.#calls.map((render) => render()),
      {
        xmlns: 'http://www.w3.org/2000/svg',
        width,
        height,
        viewBox: `0 0 ${width} ${height}`,
        role: 'group',
        'aria-label': title,
        'font-family': "'Fraunces Variable', Georgia, serif",
        'font-weight': '600',
        'stroke-linejoin': 'round',
        'stroke-linecap': 'round',
      },
    );
  }

  #shape(name: string, pen: Pen, geometry: () => Record<string, string>): void {
    const { colour = 'black', fill, width = 2, dashed, opacity } = pen;
    this.#add(pen, () =>
      element(name, '', {
        ...geometry(),
        fill: fill ? colour : 'none',
        stroke: colour,
        'stroke-width': String(width),
        ...(dashed && { 'stroke-dasharray': `${width * 2} ${width * 3}` }),
        ...(opacity !== undefined && { [fill ? 'fill-opacity' : 'stroke-opacity']: String(opacity) }),
      }),
    );
  }

  #add({ link = '', title = link, id }: Pen, render: () => XmlElement): void {
    this.#calls.push(() => {
      const drawn = render();
      if (id) drawn.attributes.id = id;
      return safeLink(link) ? element('a', [drawn], { href: link, 'aria-label': title }) : drawn;
    });
  }

  #pixel({ x, y }: Point): Point {
    return {
      x: (x + this.#origin.x) * this.#unitSize,
      y: (this.#height - y - this.#origin.y) * this.#unitSize,
    };
  }

  #list(points: readonly Point[]): string {
    let list = '';
    for (const point of points) {
      const { x, y } = this.#pixel(point);
      list += `${list && ' '}${short(x)},${short(y)}`;
    }
    return list;
  }

  #frame(a: Point, b: Point): Record<string, string> {
    const { x, y } = this.#pixel({ x: Math.min(a.x, b.x), y: Math.max(a.y, b.y) });
    const length = (from: number, to: number): string => short(Math.abs(to - from) * this.#unitSize);
    return { x: short(x), y: short(y), width: length(a.x, b.x), height: length(a.y, b.y) };
  }
}
