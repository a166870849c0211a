// A package's METADATA file: a JSON object of facts about the game, and of the names of its resources.
import { readHjson } from '../../core/hjson.ts';
import { parseInteger } from '../../core/numbers.ts';
import { pathParts } from '../../core/paths.ts';
import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { type Fields, type Resource, RESOURCES, type Resources } from './package.ts';

const FIELDS: readonly string[] = [...RESOURCES, 'gameName', 'numRoles', 'version'];
/** Not in the format, but a repository's server adds it to every package. */
const SERVER_FIELD = 'roleNames';

export interface Metadata {
  /** All of them, in the format's spelling where it has one. */
  fields: Fields;
  resources: Resources;
  gameName: string | undefined;
  numRoles: number | undefined;
  version: number | undefined;
}

export function readMetadata({ file, bytes }: Source): Reading<Metadata> {
  const log = new ProblemLog(file);
  const text = decodeText(bytes);
  const fields = parseFields(text, log);
  if (!fields) return log.finish<Metadata>(null);
  const lineOf = (field: string): number | undefined => {
    const at = text.toLowerCase().indexOf(`"${field.toLowerCase()}"`);
    return at < 0 ? undefined : text.slice(0, at).split('\n').length;
  };

  const unknown = Object.keys(fields).filter((field) => !isAllowed(field) && field !== SERVER_FIELD);
  if (unknown[0] !== undefined) {
    const names = listed(unknown.map((field) => `“${field}”`));
    const message = `The format has no field ${names}. It is kept, and exported with “x-” in front.`;
    log.warn('unknown-field', message, lineOf(unknown[0]));
  }

  const read = <T>(field: string, parse: (value: unknown) => T | null, wanted: string): T | undefined => {
    const given = fields[field];
    if (given === undefined || given === null || given === '') return undefined;
    const value = parse(given);
    if (value === null) log.error('bad-field', `“${field}” must be ${wanted}.`, lineOf(field));
    return value ?? undefined;
  };
  const named: Partial<Record<Resource, string>> = {};
  for (const resource of RESOURCES) {
    const name = read(resource, asFileName, 'the name of a file inside the package');
    if (name !== undefined) named[resource] = name;
  }
  const facts = {
    gameName: read('gameName', asText, 'a text') || undefined,
    numRoles: read('numRoles', asCount, 'a whole number'),
    version: read('version', asCount, 'a whole number, from 0 up'),
  };
  const { rulesheet } = named;
  if ((fields.rulesheet ?? '') === '') log.error('no-rulesheet', 'The field “rulesheet” is required.');
  return log.finish(
    rulesheet === undefined ? null : { fields, resources: { ...named, rulesheet }, ...facts },
  );
}

/** The fields as the format wants them: with a version, numbers as numbers, and `x-` before all others. */
export function conformingFields(metadata: Metadata, version: number): Fields {
  const { fields, resources, gameName, numRoles } = metadata;
  const known: Fields = { ...resources, gameName, numRoles, version };
  const entries = Object.entries({ ...fields, version }).map(([field, value]): [string, unknown] => {
    if (FIELDS.includes(field)) return [field, known[field]];
    let name = field;
    while (name === field ? !isAllowed(name) : Object.hasOwn(fields, name)) name = `x-${name}`;
    return [name, value];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function isAllowed(field: string): boolean {
  return FIELDS.includes(field) || field.startsWith('x-');
}

function parseFields(text: string, log: ProblemLog): Fields | null {
  const value = readHjson(text, log, { name: 'JSON', code: 'bad-json', mend: withPlainQuotes });
  if (value === undefined) return null;
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return log.error('bad-metadata', 'METADATA must be a JSON object, in curly brackets.');
  const spelled = (field: string): string =>
    FIELDS.find((known) => known.toLowerCase() === field.trim().toLowerCase()) ?? field;
  return Object.fromEntries(Object.entries(value).map(([field, inner]) => [spelled(field), inner]));
}

/** As a word processor leaves them. */
function withPlainQuotes(text: string): string {
  return text.replace(/[“”„]/g, '"').replaceAll('\u00a0', ' ');
}

function asText(value: unknown): string | null {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : null;
}

function asCount(value: unknown): number | null {
  const count = typeof value === 'number' ? value : parseInteger(asText(value) ?? '');
  return count !== null && Number.isSafeInteger(count) && count >= 0 ? count : null;
}

function asFileName(value: unknown): string | null {
  if (typeof value !== 'string' || /^\s*([\\/]|[a-z]+:)/i.test(value)) return null;
  const parts = pathParts(value.trim()).filter((part) => part !== '.');
  return parts.length === 0 || parts.includes('..') ? null : parts.join('/');
}
