// The page inside the guest frame. It shares its realm with a package's code, so the window trusts
// nothing that comes from here.
import './guest.css';
import type { GuestMessage, HostMessage } from '#shared/play/board/messages.ts';
import { parseTerm } from '#shared/play/gdl/kif.ts';
import type { Term } from '#shared/play/gdl/term.ts';
import { fit } from './fit.ts';
import { loadScript } from './script.ts';
import type { Attachment, BoardScript } from './shared-part.ts';
import { drawState } from './stylesheet.ts';

type Show = Extract<HostMessage, { type: 'show' }>;

const mat = document.getElementById('sideboard-mat') as HTMLElement;
let loading: Promise<BoardScript> | undefined;
let attached: { script: BoardScript; legals: Term[] } | undefined;
let newest: Show | undefined;
/** libxslt cannot do two things at once, and a selection must wait for its scene. */
let queue = Promise.resolve();
/** A script also reports the selections that it is told to make. Only the user's own are news. */
let isTelling = false;

function send(message: GuestMessage): void {
  parent.postMessage(message, '*');
}

function report(part: 'stylesheet' | 'script', failure: unknown): void {
  send({ type: 'failed', part, cause: failure instanceof Error ? failure.message : String(failure) });
}

function tell(order: () => void): void {
  isTelling = true;
  try {
    order();
  } finally {
    isTelling = false;
  }
}

async function show(scene: Show): Promise<void> {
  // Someone who steps quickly through a match wants to see only where they stop.
  if (scene !== newest) return;
  mat.innerHTML = await drawState(scene.facts);
  attached = undefined;
  fit(mat);
  if (scene.hasScript) await attach(scene).catch((failure: unknown) => report('script', failure));
}

async function attach({ serial, ...scene }: Show): Promise<void> {
  const script = await (loading ??= loadScript());
  const legals = scene.legals.map(parseTerm);
  const indexOf = (move: Term | null): number | null => {
    const index = legals.findIndex((legal) => JSON.stringify(legal) === JSON.stringify(move));
    return index < 0 ? null : index;
  };
  const attachment: Attachment = {
    viz_div: mat,
    // A copy, since scripts sort it in place.
    legals: [...legals],
    selection_callback: (move) => {
      if (!isTelling) send({ type: 'selected', serial, index: indexOf(move) });
    },
    play_callback: (move) => send({ type: 'play', serial, index: indexOf(move) ?? -1 }),
  };
  tell(() => script.attach(attachment));
  for (const move of scene.last) script.markLastMove?.(parseTerm(move));
  attached = { script, legals };
}

function select(index: number | null): void {
  const move = attached?.legals[index ?? -1];
  if (move === undefined) attached?.script.clearSelection();
  else attached?.script.showMove?.(move);
}

addEventListener('message', ({ source, data: message }: MessageEvent<HostMessage>) => {
  if (source !== parent) return;
  if (message.type === 'ping') send({ type: 'pong' });
  else if (message.type === 'select') {
    queue = queue
      .then(() => tell(() => select(message.index)))
      .catch((failure: unknown) => report('script', failure));
  } else {
    newest = message;
    queue = queue
      .then(() => show(message))
      .then(() => send({ type: 'shown', serial: message.serial, isAttached: attached !== undefined }))
      .catch((failure: unknown) => report('stylesheet', failure));
  }
});
addEventListener('click', (event) => {
  // A link would take the board away.
  if (event.target instanceof Element && event.target.closest('a')) event.preventDefault();
  send({ type: 'clicked' });
});
addEventListener('resize', () => fit(mat));
// A picture that has no size of its own in the stylesheet changes the board's as it arrives.
let refit = 0;
mat.addEventListener(
  'load',
  () => {
    cancelAnimationFrame(refit);
    refit = requestAnimationFrame(() => fit(mat));
  },
  { capture: true },
);
send({ type: 'ready' });
