import { kept } from '../../core/kept.ts';
import { compareText } from '../../core/words.ts';
import { numberIn, splitCell } from '../card-game.ts';
import type { Column } from '../column.ts';
import type { Field } from '../definition.ts';
import type { Bits } from './bits.ts';
import { Groups } from './groups.ts';

/** The values of a field, with the places that have each. */
export class ValueTable {
  readonly #cellsByValue = new Map<string, number[]>();
  readonly #places: Groups;
  #values: string[] | undefined;

  /** The column has a row for each place. */
  constructor(field: Field, { cells, rows }: Column) {
    this.#places = new Groups(cells.length, rows);
    cells.forEach((cell, at) => {
      if (this.#places.sizeOf(at) === 0) return;
      for (const value of splitCell(cell, field)) kept(this.#cellsByValue, value, () => []).push(at);
    });
  }

  /** In their natural order. */
  get values(): readonly string[] {
    return (this.#values ??= [...this.#cellsByValue.keys()].sort(compareCells));
  }

  addPlaces(value: string, into: Bits): void {
    for (const cell of this.#cellsByValue.get(value) ?? []) this.#places.addTo(into, cell);
  }
}

/** Numbers by size, and before any text. */
export function compareCells(a: string, b: string): number {
  return (numberIn(a) ?? Infinity) - (numberIn(b) ?? Infinity) || compareText(a, b);
}
