import { cellAt, type Column, toColumn } from '../column.ts';
import type { Field, GameDefinition } from '../definition.ts';
import { EMPTY_COLUMN, type GameData, withSetsInUse } from '../game-data.ts';
import { ONLY_ZONE } from './game-builder.ts';

/** Whether two lists are of one game, by their headings. Their names may be as plain as `Downloads`. */
export function haveLikeColumns(a: GameDefinition, b: GameDefinition): boolean {
  const shared = a.fields.filter(({ label }) => b.fields.some((field) => field.label === label));
  return shared.length >= 0.7 * Math.min(a.fields.length, b.fields.length);
}

/** A newer version, or a further set, on top of what the library has. A printing that it lacks is kept as it was. */
export function mergeGames(old: GameData, newer: GameData): GameData {
  const fresh = underOldHeadings(newer, old.definition.fields);
  const freshRows = new Map(fresh.ids.map((id, row) => [id, row]));
  const oldIds = new Set(old.ids);
  const ids = [...old.ids, ...fresh.ids.filter((id) => !oldIds.has(id))];
  const rowsInFresh = ids.map((id) => freshRows.get(id));
  const fields = mergeFields(old, fresh);

  const columnOf = ({ definition, columns }: GameData, label: string): Column | undefined =>
    columns.get(definition.fields.find((field) => field.label === label)?.key ?? '');
  const columns = new Map(
    fields.map(({ key, label }) => {
      const [before, after] = [columnOf(old, label) ?? EMPTY_COLUMN, columnOf(fresh, label)];
      const cells = rowsInFresh.map((at, row) =>
        after && at !== undefined ? cellAt(after, at) : cellAt(before, row),
      );
      // An unchanged column stays the same to the byte, so that an unchanged game does.
      return [key, cells.every((cell, row) => cell === cellAt(before, row)) ? before : toColumn(cells)];
    }),
  );

  const [was, now] = [old.definition, fresh.definition];
  const keys = new Map(
    now.fields.map(({ key, label }) => [key, fields.find((field) => field.label === label)?.key ?? key]),
  );
  const packs = now.packs.map((pack) => ({
    ...pack,
    chances: pack.chances.map((chance) => ({
      ...chance,
      slots: chance.slots.map((slot) => ({
        ...slot,
        criteria: slot.criteria.map((one) => ({ ...one, field: keys.get(one.field) ?? one.field })),
      })),
    })),
  }));
  // A set's name is known only to some files.
  const namedSets = now.sets.filter(
    ({ id, name }) => name !== id.replaceAll('_', ' ') || !was.sets.some((set) => set.id === id),
  );
  const definition: GameDefinition = {
    ...was,
    outsideIds: { ...was.outsideIds, ...now.outsideIds },
    fields,
    sets: unite(was.sets, namedSets, ({ id }) => id),
    zones:
      now.zones[0] === ONLY_ZONE
        ? was.zones
        : unite(
            now.zones,
            was.zones.filter(({ id }) => !now.zones.some((zone) => zone.id === id)),
            ({ id }) => id,
          ),
    formats: unite(was.formats, now.formats, ({ code }) => code),
    packs: packs.length > 0 ? packs : was.packs,
    starters: unite(was.starters, now.starters, ({ id }) => id),
  };
  return { definition: withSetsInUse({ definition, columns }), ids, columns };
}

/** A column with a new heading, in the role of one that has gone, is that column. */
function underOldHeadings(data: GameData, before: readonly Field[]): GameData {
  const isIn = (fields: readonly Field[], { label }: Field): boolean =>
    fields.some((field) => field.label === label);
  const fields = data.definition.fields.map((field) => {
    const gone =
      field.role &&
      !isIn(before, field) &&
      before.find((old) => old.role === field.role && !isIn(data.definition.fields, old));
    return gone ? { ...field, label: gone.label } : field;
  });
  return { ...data, definition: { ...data.definition, fields } };
}

/** A field keeps its key, which rules and searches name, and its role. Its kind is judged by the longer list, unless the user chose it. */
function mergeFields(old: GameData, fresh: GameData): Field[] {
  const fields = old.definition.fields.map((field) => {
    const newer = fresh.definition.fields.find(({ label }) => label === field.label);
    const isBetter =
      newer && !field.isChosen && fresh.ids.length > old.ids.length && newer.role === field.role;
    return isBetter ? { ...newer, key: field.key } : field;
  });
  for (const { role, ...field } of fresh.definition.fields) {
    if (fields.some(({ label }) => label === field.label)) continue;
    let { key } = field;
    for (let n = 2; fields.some((other) => other.key === key); n++) key = `${field.key}${n}`;
    fields.push({ ...field, key, ...(role && !fields.some((other) => other.role === role) && { role }) });
  }
  return fields;
}

/** In the order of the first list. Of two with one key, the later wins. */
function unite<Item>(first: readonly Item[], second: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map([...first, ...second].map((item) => [keyOf(item), item])).values()];
}
