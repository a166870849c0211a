// An XML record as one of the campaign's. The schema says what type each property has.
import * as z from 'zod';
import { parseNumber } from '../../core/numbers.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { parseBool } from '../notation/hash.ts';
import type { RecordFile, XmlRecord } from './records.ts';

/** `given` holds fields that do not come from properties. */
export function fromXmlRecord<Schema extends z.ZodObject>(
  schema: Schema,
  record: XmlRecord,
  { lineOf, log }: Pick<RecordFile, 'lineOf'> & { log: ProblemLog },
  given: object = {},
): z.output<Schema> | null {
  const shape: Record<string, z.ZodType> = schema.shape;
  const fields: Record<string, unknown> = { id: numberOf(record.id), ...given };
  const others: XmlRecord['properties'] = [];
  const complain = (field: string, message: string): null =>
    log.error(
      'bad-record',
      `The ${field} of ${record.type} ${record.id || 'without an id'}: ${message}`,
      lineOf(record, field),
    );
  for (const [name, text] of record.properties) {
    const [field, type] =
      Object.entries(shape).find(([key]) => key.toLowerCase() === name.toLowerCase()) ?? [];
    if (field === undefined || type === undefined || field === 'unknown' || field === 'id')
      others.push([name, text]);
    else if (!(field in fields)) fields[field] = convert(text, type);
    else if (!(field in given)) complain(field, 'It is given twice.');
  }
  const { attributes, subnodes } = record;
  if (others.length + subnodes.length + Object.keys(attributes).length > 0)
    fields.unknown = { attributes, properties: others, subnodes };

  const { data, error } = schema.safeParse(fields, { error: wording });
  for (const { path, message } of error?.issues ?? []) complain(String(path[0]), message);
  return data ?? null;
}

const TYPE_NAMES: Partial<Record<string, string>> = { int: 'a whole number', boolean: 'true or false' };

/** Zod's faults as sentences for people. */
export const wording: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_big') return `The most is ${issue.maximum}.`;
  if (issue.code === 'too_small') return `The least is ${issue.minimum}.`;
  if (issue.input === undefined) return 'It is missing.';
  if (issue.code === 'invalid_value') return `It must be one of ${issue.values.join(', ')}.`;
  if (issue.code !== 'invalid_type') return undefined;
  return `It must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}.`;
};

/** Text that cannot be converted is passed on, for the schema to refuse. */
function convert(text: string, type: z.core.$ZodType): unknown {
  if (type instanceof z.ZodDefault) return convert(text, type.unwrap());
  // Empty booty is not the same as none, but an empty number or location is.
  if (type instanceof z.ZodNullable)
    return text === '' && !z.safeParse(type.unwrap(), '').success ? null : convert(text, type.unwrap());
  if (type instanceof z.ZodArray) return text.split(/\s+/).filter(Boolean).map(numberOf);
  if (type instanceof z.ZodNumber) return numberOf(text);
  if (type instanceof z.ZodBoolean) return parseBool(text) ?? text;
  if (type instanceof z.ZodEnum)
    return type.options.find((option) => String(option).toLowerCase() === text.toLowerCase()) ?? text;
  return text;
}

function numberOf(text: string): number | string {
  return /^-?[\d.]+e-\d+$/.test(text) ? Number(text) : (parseNumber(text) ?? text);
}
