import { byId, type Campaign, type Place, type Shape } from '#shared/campaign/campaign.ts';
import { hexCentre, rounded } from '#shared/campaign/map/hexes.ts';
import type { Point } from '#shared/campaign/map/image.ts';
import { cellOf, clampScale, type MapLayer, type MapView, wholeView } from '#shared/campaign/map/view.ts';
import { locationAt, locationOn } from '#shared/campaign/map/whereabouts.ts';
import { partyOf } from '#shared/campaign/members.ts';
import { lastSent } from '#shared/campaign/messages.ts';
import type { Desk } from '../desk.svelte.ts';
import { type Tool, TOOLS } from './tools.ts';

const REACH_PIXELS = 16;
const FARTHEST = 999_999;

/** What is in sight on the map, and what is being drawn on it. */
export class Board {
  width = $state(0);
  height = $state(0);
  layer = $state.raw<MapLayer>({ placeId: null, level: 0 });
  tool = $state<Tool>('select');
  shapeId = $state<number | null>(null);
  /** Of what is being drawn. */
  points = $state.raw<Point[]>([]);
  pen = $state({ colour: '#2a2319', fill: false, pictureId: 0 });
  /** For the `put` tool. Null is the party. */
  whoId = $state<number | null>(null);
  /** Null until the user says whether what this tool adds is secret. */
  #isSecret = $state<boolean | null>(null);
  /** Null for as long as the whole layer is kept in sight. */
  #focus = $state.raw<(Point & { scale: number }) | null>(null);
  readonly #desk: Desk;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  readonly view: MapView = $derived.by(() => this.viewOf(this.#desk.campaign));

  /** While the players are shown something, a pin or a text starts as a secret, so that they do not watch it being typed. */
  get addsSecret(): boolean {
    const hasWords = this.tool === 'place' || this.tool === 'text';
    return this.#isSecret ?? (hasWords && lastSent(this.#desk.campaign, 'stage').length > 0);
  }

  set addsSecret(isSecret: boolean) {
    this.#isSecret = isSecret;
  }

  /** A view that fits everything in is fitted to what `campaign` has, so that it leaves no room for a secret. */
  viewOf(campaign: Campaign): MapView {
    const size = { width: Math.max(1, this.width), height: Math.max(1, this.height) };
    return this.#focus
      ? { ...this.layer, ...this.#focus, ...size }
      : wholeView(campaign, this.layer, size.width, size.height);
  }

  open(layer: MapLayer): void {
    [this.layer, this.shapeId] = [layer, null];
    this.take('select');
    this.showAll();
  }

  showAll(): void {
    this.#focus = null;
  }

  take(tool: Tool): void {
    if (tool !== this.tool) this.#isSecret = null;
    [this.tool, this.points] = [tool, []];
  }

  /** By pixels. */
  pan(right: number, down: number): void {
    const { x, y, scale } = this.view;
    this.#look(x - right / scale, y + down / scale, scale);
  }

  /** `fixed` stays where it is on screen. Without it, the middle does. */
  zoom(factor: number, fixed: Point = this.view): void {
    const { x, y, scale } = this.view;
    const next = clampScale(scale * factor);
    this.#look(fixed.x + ((x - fixed.x) * scale) / next, fixed.y + ((y - fixed.y) * scale) / next, next);
  }

  /** From pixels right of and below the top left corner. */
  pointAt(left: number, top: number): Point {
    const { x, y, scale, width, height } = this.view;
    return rounded({ x: x + (left - width / 2) / scale, y: y - (top - height / 2) / scale });
  }

  placeNear({ x, y }: Point): Place | undefined {
    const reach = REACH_PIXELS / this.view.scale;
    return this.layer.placeId === null
      ? this.#desk.campaign.places.findLast((place) => Math.hypot(place.x - x, place.y - y) <= reach)
      : undefined;
  }

  /** Places and people go to the middle of a hex. On a floor plan, everything goes to half squares. */
  snap(point: Point, toHex = this.tool === 'place' || this.tool === 'put'): Point {
    const cell = cellOf(this.view);
    if (this.layer.placeId === null) return toHex ? hexCentre(point, cell) : point;
    const nearest = (value: number): number => (Math.round((2 * value) / cell) * cell) / 2;
    return rounded({ x: nearest(point.x), y: nearest(point.y) });
  }

  async addPoint(point: Point): Promise<void> {
    const next = this.tool === 'route' || this.tool === 'put' ? this.placeNear(point) : undefined;
    if (this.tool === 'route' && !next) return;
    const { x, y } = next ?? this.snap(point);
    const last = this.points.at(-1);
    if (last && Math.hypot(last.x - x, last.y - y) * this.view.scale < 3) return;
    this.pan(0, 0); // What is added must not move the map.
    this.points = [...this.points, { x, y }];
    if (this.points.length >= TOOLS[this.tool].points) await this.finish();
  }

  async finish(): Promise<void> {
    const [desk, { tool, points, addsSecret: secret }] = [this.#desk, this];
    const [first, second] = points;
    if (!first || tool === 'select' || (!second && TOOLS[tool].points > 1)) return;
    const [from, to] = points.map((point) => this.placeNear(point));
    this.take(tool === 'put' || tool === 'route' ? tool : 'select');
    if (tool === 'place') {
      this.shapeId = null;
      desk.pick('map', await desk.add('places', { name: 'New place', ...first, secret }));
    } else if (tool === 'route') {
      if (from && to) await desk.add('routes', { fromId: from.id, toId: to.id, secret });
    } else if (tool === 'put') {
      const who = byId(desk.campaign.entities, this.whoId);
      const ids = (who ? [who] : partyOf(desk.campaign)).map(({ id }) => id);
      await desk.do('campaign:put', {
        ids,
        location: from ? locationAt(from) : locationOn(desk.campaign, this.layer, first),
      });
    } else this.shapeId = await desk.add('shapes', { ...this.#shapeOf(tool, points), secret });
  }

  /** The campaign with what is being drawn, as far as the pointer. */
  withSketch(campaign: Campaign, pointer: Point | null): Campaign {
    const { tool, points } = this;
    if (!pointer || points.length === 0 || tool === 'select' || tool === 'place' || tool === 'put')
      return campaign;
    const kind = tool === 'route' || (tool === 'arc' && points.length === 1) ? 'line' : tool;
    return {
      ...campaign,
      shapes: [...campaign.shapes, this.#shapeOf(kind, [...points, this.snap(pointer)])],
    };
  }

  #shapeOf(kind: Shape['kind'], points: readonly Point[]): Shape {
    const { colour, fill } = this.pen;
    const { pictures } = this.#desk.campaign;
    const pictureId =
      kind === 'picture' ? ((byId(pictures, this.pen.pictureId) ?? pictures[0])?.id ?? null) : null;
    const text = kind === 'text' ? 'Text' : '';
    return {
      id: 0,
      ...this.layer,
      kind,
      points: points.flatMap(({ x, y }) => [x, y]),
      colour,
      fill,
      text,
      link: '',
      pictureId,
      secret: false,
    };
  }

  #look(x: number, y: number, scale: number): void {
    const within = (value: number): number => Math.max(-FARTHEST, Math.min(FARTHEST, value));
    this.#focus = { x: within(x), y: within(y), scale };
  }
}
