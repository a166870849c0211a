// The board of a game that has no stylesheet: its grid if it has one, and its other facts as a table.
import { compareText } from '../../core/words.ts';
import { wordsOf } from '../notation.ts';
import type { Placed } from './clicks.ts';
import { findGrid, type Grid, kindOf, liesOn } from './grid.ts';

const BLANKS = ['blank', 'empty', 'none', 'nothing', 'free', 'open', 'e'];

/** All that stays the same through a match. */
export interface BoardLayout {
  grid: Grid | null;
  /** Every piece that is known to come up, so that each keeps its colour. */
  pieces: string[];
}

export interface Square {
  /** Its coordinates, such as `2 3`. */
  id: string;
  pieces: string[];
}

export interface Board {
  /** Empty if it is the only one. */
  name: string;
  columns: string[];
  /** From the top, where the highest row is. */
  rows: { name: string; squares: Square[] }[];
}

export interface PlacedMove extends Placed<string> {
  move: string;
}

export function planFor(facts: readonly string[]): BoardLayout {
  const grid = findGrid(facts);
  const all = grid
    ? [...new Set(facts.flatMap((fact) => pieceOf(grid, fact)?.piece ?? []))].sort(compareText)
    : [];
  // `b` is the usual blank, but beside `w` or `r` it is a colour.
  const isBlank = (piece: string): boolean =>
    BLANKS.includes(piece.toLowerCase()) ||
    (piece === 'b' && !(all.length === 2 && (all.includes('w') || all.includes('r'))));
  return { grid, pieces: all.filter((piece) => !isBlank(piece)) };
}

export function boardsOf({ grid, pieces }: BoardLayout, facts: readonly string[]): Board[] {
  if (!grid) return [];
  const placed = facts
    .flatMap((fact) => pieceOf(grid, fact) ?? [])
    .filter(({ piece }) => pieces.includes(piece));
  const bySquare = Map.groupBy(placed, ({ square }) => square);
  const [columns = [], rows = []] = grid.axes.slice(-2);
  const prefixes = grid.axes
    .slice(0, -2)
    .reduce<string[][]>((all, axis) => all.flatMap((some) => axis.map((value) => [...some, value])), [[]]);
  return prefixes.map((prefix) => ({
    name: prefix.join(' '),
    columns,
    rows: rows.toReversed().map((row) => ({
      name: row,
      squares: columns.map((column) => {
        const id = [...prefix, column, row].join(' ');
        return { id, pieces: bySquare.get(id)?.map(({ piece }) => piece) ?? [] };
      }),
    })),
  }));
}

/** The facts that lie on no square, by their relation. */
export function otherFacts(
  { grid }: BoardLayout,
  facts: readonly string[],
): { name: string; values: string[] }[] {
  const rest = facts.filter((fact) => !grid || !pieceOf(grid, fact)).map(wordsOf);
  return Array.from(
    Map.groupBy(rest, ([name = '']) => name),
    ([name, rows]) => ({
      name,
      values: rows
        .map((words) => words.slice(1).join(' '))
        .filter(Boolean)
        .sort(compareText),
    }),
  ).sort((a, b) => compareText(a.name, b.name));
}

/** The first square that a move names is where it starts. One that names only a column starts anywhere in it. */
export function placeMove({ grid }: BoardLayout, move: string): PlacedMove[] {
  if (!grid) return [];
  const values = wordsOf(move).slice(1);
  const { axes } = grid;
  const squares: string[] = [];
  for (let i = 0; i < values.length; i++) {
    if (!liesOn(axes, values.slice(i))) continue;
    squares.push(values.slice(i, i + axes.length).join(' '));
    i += axes.length - 1;
  }
  const [source, ...targets] = squares;
  if (source !== undefined)
    return [{ move, source, targets: targets.slice(-1).filter((square) => square !== source) }];
  const [column = ''] = values;
  const isColumn = values.length === 1 && axes.length === 2 && axes[0]?.includes(column);
  return isColumn ? (axes[1] ?? []).map((row) => ({ move, source: `${column} ${row}`, targets: [] })) : [];
}

/** A fact with nothing after its coordinates, such as `(peg 1 3)`, is its own piece. */
function pieceOf({ axes, kinds }: Grid, fact: string): { square: string; piece: string } | null {
  const words = wordsOf(fact);
  const [name = '', ...values] = words;
  if (!kinds.has(kindOf(words)) || !liesOn(axes, values)) return null;
  return {
    square: values.slice(0, axes.length).join(' '),
    piece: values.slice(axes.length).join(' ') || name,
  };
}
