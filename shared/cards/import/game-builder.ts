import { slug } from '../../core/fold.ts';
import { kept } from '../../core/kept.ts';
import { grouped } from '../../core/words.ts';
import { cellAt, type Column, ColumnBuilder } from '../column.ts';
import type { GameDefinition, GameZone } from '../definition.ts';
import { type GameData, withSetsInUse } from '../game-data.ts';
import { guessFields, type KnownField } from './guess-fields.ts';
import { Unreadable } from './reading.ts';

const MOST_COLUMNS = 200;
const MOST_PRINTINGS = 500_000;

/** Of a game that names none. */
export const ONLY_ZONE: GameZone = { id: 'Deck', label: 'Deck', isDrawn: true };

export type GameParts = Pick<GameDefinition, 'id' | 'title'> & Partial<Omit<GameDefinition, 'fields'>>;

/** A printing's cells, each with the heading of its column. */
export type Cells = readonly (readonly [label: string, cell: string])[];

/** Gathers the printings of a game from any reader, one at a time. */
export class GameBuilder {
  /** What the reader knows of its columns, by their headings. */
  readonly known = new Map<string, KnownField>();
  /** Set by a reader that knows the game by its cards. */
  family: GameDefinition['family'];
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
    if (row >= MOST_PRINTINGS)
      throw new Unreadable('limit', `It has more than the limit of ${grouped(MOST_PRINTINGS)} printings.`);
    this.#rows.set(free, row);
    for (const [label, cell] of cells) {
      kept(this.#columns, label, () => this.#newColumn()).set(row, cell);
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
    const zones = parts.zones?.length ? parts.zones : [ONLY_ZONE];
    const definition = {
      outsideIds: {},
      sets: [],
      formats: [],
      packs: [],
      starters: [],
      ...(this.family && { family: this.family }),
      ...parts,
      zones,
      fields,
    };
    return { definition: withSetsInUse({ definition, columns }), ids, columns };
  }

  #newColumn(): ColumnBuilder {
    if (this.#columns.size < MOST_COLUMNS) return new ColumnBuilder();
    throw new Unreadable('limit', `It has more than the limit of ${MOST_COLUMNS} columns.`);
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
