// What `[BOARD_INTERFACE_JS]` stands for. A game's script adds where each move is on its board, and may
// replace any member. Cells are marked with `data-` attributes, which a stylesheet can style its own way.
import { NOTHING, resolveClick, type Selection } from '#shared/play/board/clicks.ts';
import type { Term } from '#shared/play/gdl/term.ts';

export interface Attachment {
  viz_div: HTMLElement;
  legals: Term[];
  selection_callback: (move: Term | null) => void;
  /** Our addition: the clicks so far can mean only this move. */
  play_callback: (move: Term) => void;
}

/** A script as the host sees it. One that brings its own shared part has only the first two. */
export interface BoardScript {
  attach(attachment: Attachment): void;
  clearSelection(): void;
  showMove?(move: Term): void;
  markLastMove?(move: Term): void;
}

interface GamePart {
  getCellForMove(move: Term): string;
  getTargetsForMove(move: Term): (Element | null)[];
  highlightLegalMoves(): void;
}

interface Option {
  move: Term;
  source: Element;
  targets: Element[];
}

let attached: Attachment | undefined;
let options: Option[] = [];
let selection: Selection<Option> = NOTHING;

export const sharedPart = {
  attach(this: GamePart, attachment: Attachment): void {
    attached = attachment;
    options = attachment.legals.flatMap((move) => locate(this, move) ?? []);
    this.highlightLegalMoves();
    attachment.viz_div.onclick = onClick;
    clear();
  },

  clearSelection(): void {
    clear();
  },

  highlightLegalMoves(): void {
    for (const { source } of options) source.setAttribute('data-legal', '');
  },

  getTargetsForMove: (): Element[] => [],

  showMove(move: Term): void {
    // The window repeats what was just clicked, which must not narrow the choice.
    if (selection.chosen?.move === move) return;
    const candidates = options.filter((option) => option.move === move);
    selection = { candidates, chosen: candidates[0], isFinal: false };
    mark();
  },

  markLastMove(this: GamePart, move: Term): void {
    const option = locate(this, move);
    option?.source.setAttribute('data-last', 'source');
    for (const cell of option?.targets ?? []) cell.setAttribute('data-last', 'target');
  },
};

/** Null for a move that is nowhere on the board, as `noop` mostly is. The move list still has it. */
function locate(game: GamePart, move: Term): Option | null {
  const source = document.getElementById(game.getCellForMove(move));
  if (!source) return null;
  const targets = game.getTargetsForMove(move).filter((cell) => cell instanceof Element);
  return { move, source, targets: targets.filter((cell) => cell !== source) };
}

function onClick({ clientX, clientY }: MouseEvent): void {
  // A piece may be drawn over its cell rather than in it.
  const cell = document
    .elementsFromPoint(clientX, clientY)
    .find((element) =>
      options.some(({ source, targets }) => source === element || targets.includes(element)),
    );
  selection = resolveClick(options, selection, cell);
  mark();
  if (selection.chosen && selection.isFinal) attached?.play_callback(selection.chosen.move);
  else attached?.selection_callback(selection.chosen?.move ?? null);
}

function clear(): void {
  selection = NOTHING;
  mark();
  attached?.selection_callback(null);
}

function mark(): void {
  for (const name of ['data-selected', 'data-target']) {
    for (const cell of document.querySelectorAll(`[${name}]`)) cell.removeAttribute(name);
  }
  for (const { source, targets } of selection.chosen ? [selection.chosen] : selection.candidates) {
    source.setAttribute('data-selected', '');
    for (const cell of targets) cell.setAttribute('data-target', '');
  }
}
