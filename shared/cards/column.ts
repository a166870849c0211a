/** One field of every card. Printings repeat most of what they say, so each distinct cell is held once. */
export interface Column {
  /** The first is the empty cell. */
  cells: string[];
  /** For each card, the place of its cell in `cells`. It may end early: the rest are empty. */
  rows: number[];
}

export function cellAt({ cells, rows }: Column, row: number): string {
  return cells[rows[row] ?? 0] ?? '';
}

export class ColumnBuilder {
  readonly column: Column = { cells: [''], rows: [] };
  readonly #places = new Map([['', 0]]);

  set(row: number, cell: string): void {
    const { cells, rows } = this.column;
    let place = this.#places.get(cell);
    if (place === undefined) this.#places.set(cell, (place = cells.push(cell) - 1));
    while (rows.length < row) rows.push(0);
    rows[row] = place;
  }
}

export function toColumn(cells: readonly string[]): Column {
  const builder = new ColumnBuilder();
  cells.forEach((cell, row) => {
    builder.set(row, cell);
  });
  return builder.column;
}
