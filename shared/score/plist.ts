import { build, parseBinary } from 'plist';
import { LIMITS } from '../core/limits.ts';
import { parseInteger, parseNumber } from '../core/numbers.ts';
import type { ProblemLog } from '../core/problem.ts';
import { decodeHead, encodeText } from '../core/text.ts';
import { readXml, type XmlDocument } from '../core/xml/read.ts';
import { isElement, isNamed, textOf, type XmlElement } from '../core/xml/tree.ts';

/** Plain JSON. Dates and data, which JSON lacks, are dictionaries with the one key `$date` or `$data`. */
export type PlistValue = string | number | boolean | PlistValue[] | PlistDict;
export interface PlistDict {
  [key: string]: PlistValue;
}

export interface PlistDocument {
  root: PlistValue;
  /** The line of a dictionary, or of one of its keys. A binary file has no lines. */
  lineOf: (dict: PlistDict, key?: string) => number | undefined;
}

/** A binary plist can refer to one array many times over, so its size does not bound its content. */
const MOST_BINARY_VALUES = 2_000_000;

function isBinaryPlist(bytes: Uint8Array): boolean {
  return decodeHead(bytes.subarray(0, 6)) === 'bplist';
}

export function isDict(value: PlistValue | undefined): value is PlistDict {
  return typeof value === 'object' && !Array.isArray(value);
}

export function readPlist(bytes: Uint8Array, log: ProblemLog): PlistDocument | null {
  if (isBinaryPlist(bytes)) return readBinary(bytes, log);
  // The plist package's own XML reader gives no lines and lets `12abc` or a key without a value pass.
  const xml = readXml(bytes, log);
  return xml && readTree(xml, log);
}

export function writePlist(root: PlistDict): Uint8Array {
  const text = build(toNative(root) as Parameters<typeof build>[0], { invalidCharReplacement: '\ufffd' });
  return encodeText(`${text}\n`);
}

function readTree({ root, lineOf }: XmlDocument, log: ProblemLog): PlistDocument | null {
  const lines = new Map<PlistDict, Map<string | undefined, number | undefined>>();
  const fault = (node: XmlElement, message: string): '' => {
    log.error('bad-plist', message, lineOf(node));
    return '';
  };

  const readValue = (node: XmlElement): PlistValue => {
    const text = textOf(node);
    switch (node.name.toLowerCase()) {
      case 'dict':
        return readDict(node);
      case 'array':
        return node.children.filter(isElement).map(readValue);
      case 'string':
        return text;
      case 'integer':
        return parseInteger(text) ?? fault(node, `The <integer> “${text}” is not a whole number.`);
      case 'real':
        return parseReal(text) ?? fault(node, `The <real> “${text}” is not a number.`);
      case 'true':
      case 'false':
        return isNamed(node, 'true');
      case 'date':
        return Date.parse(text.trim()) ? { $date: new Date(text.trim()).toISOString() } : text;
      case 'data':
        return { $data: text.replace(/[^\w+/=]/g, '') };
      default:
        return fault(node, `A value is expected here, not <${node.name}>.`);
    }
  };

  const readDict = (node: XmlElement): PlistDict => {
    const entries = new Map<string, PlistValue>();
    const keyLines = new Map<string | undefined, number | undefined>([[undefined, lineOf(node)]]);
    const children = node.children.filter(isElement);
    for (const [i, child] of children.entries()) {
      const [previous, next, key] = [children[i - 1], children[i + 1], textOf(child).trim()];
      if (!isNamed(child, 'key')) {
        if (!previous || !isNamed(previous, 'key'))
          fault(child, `This <${child.name}> has no <key> before it.`);
      } else if (!next || isNamed(next, 'key')) {
        fault(child, `The key “${key}” has no value after it.`);
      } else {
        if (entries.has(key))
          log.warn('repeated-key', `“${key}” is given twice; the last is used.`, lineOf(child));
        entries.set(key, readValue(next));
        keyLines.set(key, lineOf(child));
      }
    }
    const dict = Object.fromEntries(entries);
    lines.set(dict, keyLines);
    return dict;
  };

  const [top, second] = isNamed(root, 'plist') ? root.children.filter(isElement) : [root];
  if (!top || second)
    return log.error('bad-plist', '<plist> must hold exactly one <dict>.', lineOf(second ?? root));
  return {
    root: readValue(top),
    lineOf: (dict, key) => lines.get(dict)?.get(key) ?? lines.get(dict)?.get(undefined),
  };
}

function parseReal(text: string): number | null {
  const isScientific = /^\s*[+-]?\d+(\.\d*)?e[+-]?\d{1,2}\s*$/i.test(text);
  return isScientific ? Number(text) : parseNumber(text);
}

function readBinary(bytes: Uint8Array, log: ProblemLog): PlistDocument | null {
  let budget = MOST_BINARY_VALUES;
  const fromNative = (value: unknown, depth: number): PlistValue => {
    if (depth > LIMITS.nesting) throw new Error(`it is nested deeper than the limit of ${LIMITS.nesting}`);
    if (--budget < 0) throw new Error(`it has more values than the limit of ${MOST_BINARY_VALUES}`);
    if (typeof value === 'string') return value.normalize('NFC');
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    if (value instanceof Date) return { $date: value.toISOString() };
    if (value instanceof Uint8Array)
      return { $data: btoa(Array.from(value, (b) => String.fromCharCode(b)).join('')) };
    if (Array.isArray(value)) return value.map((item) => fromNative(item, depth + 1));
    if (value === null) return '';
    return mapValues(value as Record<string, unknown>, (item) => fromNative(item, depth + 1));
  };
  try {
    return { root: fromNative(parseBinary(bytes), 0), lineOf: () => undefined };
  } catch (failure) {
    const cause = (failure as Error).message.replace('Invalid binary plist: ', '');
    return log.error('bad-plist', `The binary plist cannot be read: ${cause}.`);
  }
}

function toNative(value: PlistValue): unknown {
  if (Array.isArray(value)) return value.map(toNative);
  if (!isDict(value)) return value;
  try {
    if (typeof value.$date === 'string') return new Date(new Date(value.$date).toISOString());
    if (typeof value.$data === 'string') return Uint8Array.from(atob(value.$data), (c) => c.charCodeAt(0));
  } catch {
    // Not a date or Base64 after all, so it is written as the dictionary that it looks like.
  }
  return mapValues(value, toNative);
}

function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
