<script lang="ts">
  import { byId, type Campaign, type Place, type Shape } from '#shared/campaign/campaign.ts';
  import { drawMap } from '#shared/campaign/map/draw.ts';
  import { rounded } from '#shared/campaign/map/hexes.ts';
  import type { Point } from '#shared/campaign/map/image.ts';
  import type { Marks } from '#shared/campaign/map/sight.ts';
  import { pointsOf } from '#shared/campaign/map/view.ts';
  import { useDesk } from '../desk.svelte.ts';
  import Tree from '../parts/Tree.svelte';
  import type { Board } from './board.svelte.ts';
  import { TOOLS } from './tools.ts';

  interface Props {
    board: Board;
    campaign: Campaign;
    marks: Marks;
    onlink: (address: string) => void;
  }

  /** A press on the map. Dragging moves what was already picked, and otherwise the map. */
  interface Press {
    start: Point;
    left: number;
    top: number;
    place?: Place;
    shape?: Shape;
    isDrag: boolean;
    movesIt: boolean;
  }

  const ARROWS: Partial<Record<string, [number, number]>> = {
    ArrowLeft: [48, 0],
    ArrowRight: [-48, 0],
    ArrowUp: [0, 48],
    ArrowDown: [0, -48],
  };

  const { board, campaign, marks, onlink }: Props = $props();
  const desk = useDesk();
  let canvas: HTMLElement;
  let pointer = $state.raw<Point | null>(null);
  let press = $state.raw<Press | null>(null);
  let usesKeys = $state(false);

  const moved = $derived.by(() => {
    if (!press?.isDrag || !press.movesIt || !pointer) return {};
    if (press.place) return { place: { ...press.place, ...board.snap(pointer, true) } };
    const by = board.snap({ x: pointer.x - press.start.x, y: pointer.y - press.start.y });
    const points =
      press.shape && pointsOf(press.shape).map(({ x, y }) => rounded({ x: x + by.x, y: y + by.y }));
    return press.shape && points
      ? { shape: { ...press.shape, points: points.flatMap(({ x, y }) => [x, y]) } }
      : {};
  });
  const shown = $derived.by(() => {
    const { place, shape } = moved;
    if (place)
      return { ...campaign, places: campaign.places.map((old) => (old.id === place.id ? place : old)) };
    if (shape)
      return { ...campaign, shapes: campaign.shapes.map((old) => (old.id === shape.id ? shape : old)) };
    return board.withSketch(campaign, pointer);
  });

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return board.pointAt(clientX - left, clientY - top);
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0) return;
    usesKeys = false;
    const start = pointOf(event);
    const place = board.placeNear(start);
    const shapeId = (event.target as Element).closest('[id^="shape-"]')?.id.slice('shape-'.length);
    const shape = place ? undefined : byId(campaign.shapes, Number(shapeId));
    const movesIt =
      board.tool === 'select' &&
      (place ? place.id === marks.placeId : shape !== undefined && shape.id === marks.shapeId);
    canvas.setPointerCapture(event.pointerId);
    press =
      TOOLS[board.tool].points === 1
        ? null
        : { start, left: event.clientX, top: event.clientY, place, shape, isDrag: false, movesIt };
    if (board.tool !== 'select') void board.addPoint(start);
  }

  function onpointermove(event: PointerEvent): void {
    const { clientX: left, clientY: top } = event;
    if (press && (press.isDrag || Math.hypot(left - press.left, top - press.top) > 4)) {
      if (board.tool === 'select' && !press.movesIt) board.pan(left - press.left, top - press.top);
      press = { ...press, left, top, isDrag: true };
    }
    pointer = pointOf(event);
  }

  async function onpointerup(event: PointerEvent): Promise<void> {
    const [ended, { place, shape }] = [press, moved];
    press = null;
    if (!ended) return;
    if (place || shape) board.pan(0, 0);
    if (place) await desk.change('places', place.id, { x: place.x, y: place.y });
    else if (shape) await desk.change('shapes', shape.id, { points: shape.points });
    else if (board.tool !== 'select') await (ended.isDrag && board.addPoint(pointOf(event)));
    else if (!ended.isDrag) {
      board.shapeId = ended.shape?.id ?? null;
      desk.pick('map', ended.place?.id);
      if (ended.shape?.link && (event.ctrlKey || event.metaKey)) onlink(ended.shape.link);
    }
  }

  /** Without a mouse, the map is moved under the cross in its middle, and Space clicks there. */
  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || (event.target !== canvas && !arrow)) return;
    if (arrow) board.pan(...(event.shiftKey ? (arrow.map((pixels) => pixels / 8) as typeof arrow) : arrow));
    else if (event.key === '+' || event.key === '-') board.zoom(event.key === '+' ? 10 : 0.1);
    else if (event.key === ' ' && board.tool !== 'select') void board.addPoint(rounded(board.view));
    else if (event.key === 'Enter') void board.finish();
    else if (event.key === 'Escape') board.take('select');
    else if (event.key === 'Delete' && marks.shapeId !== undefined) void desk.remove('shapes', marks.shapeId);
    else return;
    event.preventDefault();
    usesKeys = true;
    pointer = board.view;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it has keys of its own) -->
<div
  bind:this={canvas}
  bind:clientWidth={board.width}
  bind:clientHeight={board.height}
  class={['canvas', { draws: board.tool !== 'select', usesKeys }]}
  role="application"
  aria-label="Map. The arrow keys move it, + and - zoom, and Space uses the tool at its middle."
  tabindex="0"
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onkeydown}
  ondblclick={() => board.finish()}
  onwheel={(event) => board.zoom(10 ** (-event.deltaY / 1000), pointOf(event))}
>
  {#if board.width > 0}<Tree tree={drawMap(shown, board.view, marks)} {onlink} />{/if}
  {#if TOOLS[board.tool].hint}<p role="status">{TOOLS[board.tool].hint}</p>{/if}
</div>

<style>
  .canvas {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: hidden;
    border-radius: var(--radius-l);
    box-shadow: var(--shadow);
    cursor: grab;
    touch-action: none;
  }
  .draws {
    cursor: crosshair;
  }
  .draws.usesKeys::after {
    position: absolute;
    top: 50%;
    left: 50%;
    color: #9d3b1a;
    content: '+';
    font-size: 2rem;
    translate: -50% -54%;
  }
  .canvas :global(svg) {
    position: absolute;
  }
  .canvas :global(svg > :not([id], a)) {
    pointer-events: none;
  }
  .canvas :global(:is(rect, circle, polygon)[id]) {
    pointer-events: all;
  }
  p {
    position: absolute;
    top: var(--space-1);
    left: 50%;
    width: max-content;
    max-width: 90%;
    padding: var(--space-half) 12px;
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
    font-size: var(--text-s);
    pointer-events: none;
    translate: -50%;
  }
  @media (prefers-color-scheme: dark) {
    .canvas :global(svg) {
      filter: brightness(0.88);
    }
  }
</style>
