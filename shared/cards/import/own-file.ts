// The file that a card game is exported as, and that the Bin keeps of an earlier version.
import * as z from 'zod';
import { FIELD_KINDS, FIELD_ROLES } from '../definition.ts';
import { type GameData, withSetsInUse } from '../game-data.ts';
import { Unreadable } from './reading.ts';

const text = z.string();
const flag = z.boolean().exactOptional();
const criterion = z.object({ field: text, test: z.enum(['is', 'is-not', 'contains', 'lacks']), value: text });
const slot = z.object({ count: z.int().min(0).max(1000), criteria: z.array(criterion) });

const field = z.object({
  key: text.min(1),
  label: text,
  kind: z.enum(FIELD_KINDS),
  aliases: z.array(text).exactOptional(),
  role: z.enum(FIELD_ROLES).exactOptional(),
  separator: text.min(1).exactOptional(),
  isStat: flag,
  isSearched: flag,
  isChosen: flag,
  synonyms: z.record(text, text).exactOptional(),
});

const definition = z.object({
  id: text.min(1),
  title: text.min(1),
  family: z.enum(['magic', 'pokemon', 'netrunner', 'arkham', 'swccg']).exactOptional(),
  outsideIds: z.object({
    lackey: text.exactOptional(),
    lackeyAlias: text.exactOptional(),
    octgn: text.exactOptional(),
  }),
  fields: z.array(field).refine((fields) => new Set(fields.map(({ key }) => key)).size === fields.length),
  sets: z.array(z.object({ id: text, name: text, abbreviation: text, block: text })),
  zones: z.array(z.object({ id: text, label: text, isDrawn: z.boolean(), isShared: flag })).min(1),
  formats: z.array(z.object({ code: text, name: text, sets: z.array(text) })),
  packs: z.array(
    z.object({
      title: text,
      allowsDoubles: z.boolean(),
      chances: z.array(z.object({ weight: z.number().min(0), slots: z.array(slot) })),
    }),
  ),
  starters: z.array(z.object({ id: text, name: text, fileName: text, text })),
});

const column = z
  .object({ cells: z.array(text), rows: z.array(z.int().min(0)) })
  .refine(({ cells, rows }) => cells[0] === '' && rows.every((cell) => cell < cells.length));

const file = z.object({
  sideboardCardGame: z.literal(1),
  definition,
  ids: z.array(text).refine((ids) => new Set(ids).size === ids.length),
  columns: z.array(z.tuple([text, column])),
});

export function writeOwnFile({ definition: game, ids, columns }: GameData): string {
  return JSON.stringify({ sideboardCardGame: 1, definition: game, ids, columns: [...columns] });
}

export function readOwnFile(json: string): GameData {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw new Unreadable('bad-json', 'This is not valid JSON. The file may be damaged or cut short.');
  }
  const { data, error } = file.safeParse(parsed);
  if (!data)
    throw new Unreadable(
      'bad-card-game',
      `This card game is damaged, or from a later Sideboard, at “${error.issues[0]?.path.join('.') ?? ''}”.`,
    );
  const columns = new Map(data.columns);
  return { definition: withSetsInUse({ definition: data.definition, columns }), ids: data.ids, columns };
}
