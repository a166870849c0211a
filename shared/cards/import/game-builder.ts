import { slug } from '../../core/fold.ts';
import { kept } from '../../core/kept.ts';
import { cellAt, type Column, ColumnBuilder } from '../column.ts';
import type { GameDefinition } from '../definition.ts';
import { type GameData, withSetsInUse } from '../game-data.ts';
import { guessFields, type KnownField } from './guess-fields.ts';

/** A file with a new heading in every row would otherwise fill the memory. */
export const MOST_COLUMNS = 200;

export type GameParts = Pick<GameDefinition, 'id' | 'title'> & Partial<Omit<GameDefinition, 'fields'>>;

/** A printing's cells, each with the heading of its column. */
export type Cells = readonly (readonly [label: string, cell: string])[];

/** Gathers the printings of a game from any reader, one at a time. */
export class GameBuilder {
  /** What the reader knows of its columns, by their headings. */
  readonly known = new Map<string, KnownField>();
  /** Headings that came after the limit on columns was reached. */
  readonly leftOut = new Set<string>();
  readonly #rows = new Map<string, number>();
  readonly #columns = new Map<string, ColumnBuilder>();

  get size(): number {
    return this.#rows.size;
  }

  /** A printing that is listed twice counts once. Another with the same id gets a numbered one. */
  add(id: string, cells: Cells): void {
    let free = id;
    for (let n = 2; this.#rows.has(free); free = `${id}-${n++}`) {
      if (this.#holds(this.#rows.get(free) ?? 0, cells)) return;
      if (n > 9) n = Math.max(n, this.size);
    }
    const row = this.size;
    this.#rows.set(free, row);
    for (const [label, cell] of cells) {
      if (this.#columns.size >= MOST_COLUMNS && !this.#columns.has(label)) this.leftOut.add(label);
      else kept(this.#columns, label, () => new ColumnBuilder()).set(row, cell);
    }
  }

  /** `sortBy` has the headings of the columns that put the printings in order. */
  finish(parts: GameParts, sortBy: readonly string[] = []): GameData {
    let ids = [...this.#rows.keys()];
    const byLabel = new Map([...this.#columns].map(([label, { column }]) => [label, column]));
    if (sortBy.length > 0) {
      const order = orderOf(
        ids.length,
        sortBy.flatMap((label) => byLabel.get(label) ?? []),
      );
      ids = order.map((row) => ids[row] ?? '');
      for (const column of byLabel.values()) column.rows = order.map((row) => column.rows[row] ?? 0);
    }
    const fields = guessFields(byLabel, this.known);
    const columns = new Map(
      fields.flatMap(({ key, label }) => {
        const column = byLabel.get(label);
        return column ? [[key, column] as const] : [];
      }),
    );
    const zones = parts.zones?.length ? parts.zones : [{ id: 'Deck', label: 'Deck', isDrawn: true }];
    const definition = {
      outsideIds: {},
      sets: [],
      formats: [],
      packs: [],
      starters: [],
      ...parts,
      zones,
      fields,
    };
    return { definition: withSetsInUse({ definition, columns }), ids, columns };
  }

  #holds(row: number, cells: Cells): boolean {
    return cells.every(([label, cell]) => {
      const column = this.#columns.get(label)?.column;
      return !column || cellAt(column, row) === cell;
    });
  }
}

/** An id for a printing that has none: its name, and a digest of all that identifies it. */
export function makeId(name: string, ...identity: string[]): string {
  let hash = 0x811c9dc5;
  for (const character of [name, ...identity].join('\t'))
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return `${Array.from(slug(name)).slice(0, 40).join('')}-${(hash >>> 0).toString(36)}`;
}

function orderOf(count: number, columns: Column[]): number[] {
  const ranks = columns.map(({ cells, rows }) => {
    const rankOf = new Map(cells.toSorted().map((cell, rank) => [cell, rank]));
    return rows.map((cell) => rankOf.get(cells[cell] ?? '') ?? 0);
  });
  return Array.from({ length: count }, (_, row) => row).sort((a, b) => {
    for (const rank of ranks) if (rank[a] !== rank[b]) return (rank[a] ?? 0) - (rank[b] ?? 0);
    return 0;
  });
}
