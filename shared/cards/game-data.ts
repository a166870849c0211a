// An imported game as it is stored, exported and sent to a window.
import type { Card } from './card.ts';
import { CardGame } from './card-game.ts';
import { cellAt, type Column } from './column.ts';
import type { Field, FieldRole, GameDefinition } from './definition.ts';

export interface GameData {
  definition: GameDefinition;
  /** Of the printings, one for each row. */
  ids: string[];
  /** By the key of their field. */
  columns: Map<string, Column>;
}

/** The ids of a game's printings, and for each the row of its card's first printing. */
export interface Printings {
  ids: string[];
  firstRows: number[];
}

export const EMPTY_COLUMN: Column = { cells: [''], rows: [] };

const TELLING_ROLES: (FieldRole | undefined)[] = ['name', 'subtitle', 'type', 'faction', 'cost', 'text'];

/** Printings are one card if they play alike. The name alone will not do: many games give one name to many cards. */
export function findPrintings({ definition, ids, columns }: GameData): Printings {
  const telling = definition.fields
    .filter(({ role, isStat }) => isStat === true || TELLING_ROLES.includes(role))
    .map(({ key }) => (columns.get(key) ?? EMPTY_COLUMN).rows);
  const firsts = new Map<string, number>();
  const firstRows = ids.map((_, row) => {
    const key = telling.map((rows) => rows[row] ?? 0).join();
    if (!firsts.has(key)) firsts.set(key, row);
    return firsts.get(key) ?? row;
  });
  return { ids, firstRows };
}

/** A column is asked for only when it is first needed. */
export function openGame(
  definition: GameDefinition,
  { ids, firstRows }: Printings,
  columnOf: (field: Field) => Column,
): CardGame {
  const [names, subtitles, sets] = (['name', 'subtitle', 'set'] as const).map((role) => {
    const field = definition.fields.find((one) => one.role === role);
    return field && columnOf(field);
  });
  const cards = ids.map((id, row): Card => ({
    id,
    title: (names && cellAt(names, row)) || id,
    subtitle: subtitles ? cellAt(subtitles, row) : '',
    set: sets ? cellAt(sets, row) : '',
    originalId: ids[firstRows[row] ?? row] ?? id,
  }));
  return new CardGame(definition, cards, columnOf);
}

export function gameOf(data: GameData, printings = findPrintings(data)): CardGame {
  return openGame(data.definition, printings, ({ key }) => data.columns.get(key) ?? EMPTY_COLUMN);
}

/** A set for each value of the set column: those that the definition has, in its order, and then the others. */
export function withSetsInUse({ definition, columns }: Omit<GameData, 'ids'>): GameDefinition {
  const key = definition.fields.find(({ role }) => role === 'set')?.key ?? '';
  const used = new Set(columns.get(key)?.cells.slice(1));
  const known = definition.sets.filter(({ id }) => used.delete(id));
  const others = [...used].map((id) => ({ id, name: id.replaceAll('_', ' '), abbreviation: '', block: '' }));
  return { ...definition, sets: [...known, ...others] };
}
