// Arana's XML records: an id, simple properties, and subnodes that hold further records.
import type { ProblemLog } from '../../core/problem.ts';
import { readXml } from '../../core/xml/read.ts';
import { attribute, element, isElement, textOf, type XmlElement } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import type { HashArray } from '../notation/hash.ts';

export interface XmlRecord {
  type: string;
  id: string;
  /** Those beside the id, such as `pname`. */
  attributes: Record<string, string>;
  properties: HashArray;
  subnodes: [name: string, records: XmlRecord[]][];
}

export interface RecordFile {
  root: XmlRecord;
  lineOf: (record: XmlRecord, property?: string) => number | undefined;
}

export function readRecords(bytes: Uint8Array, log: ProblemLog): RecordFile | null {
  const document = readXml(bytes, log);
  if (!document) return null;
  const sources = new Map<XmlRecord, XmlElement>();
  const convert = (source: XmlElement): XmlRecord => {
    const attributes = Object.fromEntries(
      Object.entries(source.attributes).filter(([name]) => name.toLowerCase() !== 'id'),
    );
    const record: XmlRecord = {
      type: source.name,
      id: attribute(source, 'id') ?? '',
      attributes,
      properties: [],
      subnodes: [],
    };
    for (const child of source.children.filter(isElement)) {
      const inner = child.children.filter(isElement);
      if (inner.length > 0) record.subnodes.push([child.name, inner.map(convert)]);
      else record.properties.push([child.name, textOf(child).trim()]);
    }
    const holders = [
      source,
      ...source.children.filter(isElement).filter(({ children }) => children.some(isElement)),
    ];
    if (holders.some(({ children }) => children.some((child) => typeof child === 'string' && child.trim())))
      log.warn(
        'stray-text',
        `Text in <${source.name}> that is in no property was left out.`,
        document.lineOf(source),
      );
    sources.set(record, source);
    return record;
  };
  const lineOf: RecordFile['lineOf'] = (record, property) => {
    const source = sources.get(record);
    const own = source?.children
      .filter(isElement)
      .find(({ name }) => name.toLowerCase() === property?.toLowerCase());
    return source && document.lineOf(own ?? source);
  };
  return { root: convert(document.root), lineOf };
}

/** Arana also substitutes both quotation marks in values, which XML itself does not ask for. */
export function writeRecords(root: XmlRecord): string {
  return writeXml('<?xml version="1.0" encoding="UTF-8"?>', [toElement(root)]).replace(/>[^<]+/g, (value) =>
    value.replaceAll('"', '&quot;').replaceAll("'", '&apos;'),
  );
}

function toElement({ type, id, attributes, properties, subnodes }: XmlRecord): XmlElement {
  const children = [
    ...properties.map(([name, value]) => element(name, value)),
    ...subnodes.map(([name, records]) => element(name, records.map(toElement))),
  ];
  return element(type, children, { ...(id && { id }), ...attributes });
}
