import { ALL_ENTITIES, EntityDecoder } from '@nodable/entities';
import { XMLParser } from 'fast-xml-parser';
import { SyntaxValidator } from 'fast-xml-validator';
import { LIMITS } from '../limits.ts';
import type { ProblemLog } from '../problem.ts';
import { decodeText } from '../text.ts';
import { grouped } from '../words.ts';
import { isElement, type XmlComment, type XmlElement, type XmlNode } from './tree.ts';

export interface XmlDocument {
  root: XmlElement;
  /** The comments that stand outside the root. */
  comments: XmlComment[];
  lineOf: (element: XmlElement) => number | undefined;
}

/** A node as fast-xml-parser gives it with `preserveOrder`: one key that names it, and attributes at `:@`. */
type RawNode = Record<string | symbol, unknown>;

const METADATA = XMLParser.getMetaDataSymbol() as symbol;

/** The parser would leave such an entity in the text as it is. */
const NESTED_ENTITY = /<!ENTITY\s+([^\s<>]+)\s+(?:"[^"<&]*|'[^'<&]*)&/;

/** Made once, because its table of entities costs more than a small file does. */
let parser: XMLParser | undefined;

/** Parses a whole file, or logs why it cannot. Nothing outside the file is ever loaded. */
export function readXml(bytes: Uint8Array, log: ProblemLog): XmlDocument | null {
  const text = withoutDeclaration(decodeText(bytes));
  if (text.trim() === '') return log.error('empty-file', 'The file is empty.');
  if (hasTooManyTags(text))
    return log.error('limit', `The file has more than the limit of ${grouped(LIMITS.xmlTags)} tags.`);
  if (hasPaddedTag(text))
    return log.error('limit', 'A tag has more than the limit of 1,000 spaces in a row.');
  const nested = NESTED_ENTITY.exec(text)?.[1];
  if (nested !== undefined)
    return log.error(
      'limit',
      `The entity “${nested}” holds other entities, which are not expanded. Write its text out.`,
    );
  let raw: RawNode[];
  try {
    SyntaxValidator.validate(text, { multipleRoots: false });
    raw = (parser ??= makeParser()).parse(text) as RawNode[];
  } catch (failure) {
    return logFailure(failure as Error & { line?: number }, text, log);
  }

  const lines = new Map<XmlElement, number>();
  const lineAt = lineCounter(text);
  const convert = (node: RawNode): XmlNode => {
    const name = Object.keys(node).find((key) => key !== ':@') ?? '';
    if (name === '#text') return node[name] as string;
    const children = node[name] as RawNode[];
    if (name === '#comment') return { comment: children.map((child) => child['#text'] as string).join('') };
    const made: XmlElement = { name, attributes: { ...(node[':@'] as object) }, children: [] };
    lines.set(made, lineAt((node[METADATA] as { startIndex: number }).startIndex));
    made.children = withoutIndentation(children.map(convert));
    return made;
  };

  const top = raw.map(convert);
  const root = top.find(isElement);
  if (!root) return log.error('bad-xml', 'The file is not XML: it has no element.');
  const comments = top.filter((node) => typeof node === 'object' && 'comment' in node);
  return { root, comments, lineOf: (element) => lines.get(element) };
}

/** The validator's time grows with the square of such a run. */
function hasPaddedTag(text: string): boolean {
  return (text.match(/<[^!<>][^<>]{1000,}/g) ?? []).some((tag) => /(?<!\s)\s{1001}/.test(tag));
}

function hasTooManyTags(text: string): boolean {
  let count = 0;
  for (let at = text.indexOf('<'); at !== -1; at = text.indexOf('<', at + 1)) {
    if (text[at + 1] !== '/' && ++count > LIMITS.xmlTags) return true;
  }
  return false;
}

function makeParser(): XMLParser {
  return new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    commentPropName: '#comment',
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    parseTagValue: false, // Or the id `007` becomes 7.
    trimValues: false,
    maxNestedTags: LIMITS.nesting,
    entityDecoder: new EntityDecoder({
      namedEntities: ALL_ENTITIES,
      limit: { maxExpandedLength: LIMITS.entityExpansion },
    }),
  });
}

/** The declaration has done its work once the bytes are decoded, and may stand after blank lines. */
function withoutDeclaration(text: string): string {
  return text.replace(/<\?xml\s[^<>]*\?>/i, (declaration, at: number) =>
    /^(\s|<!--[^<>]*-->)*$/.test(text.slice(0, Math.min(at, 4096)))
      ? declaration.replace(/./g, ' ')
      : declaration,
  );
}

function logFailure({ message, line }: Error & { line?: number }, text: string, log: ProblemLog): null {
  if (message.startsWith('Maximum nested tags')) {
    return log.error('limit', `Elements are nested deeper than the limit of ${LIMITS.nesting}.`);
  }
  if (message.includes('length limit exceeded')) {
    return log.error(
      'limit',
      `Entities expand past the limit of ${grouped(LIMITS.entityExpansion)} characters.`,
    );
  }
  if (/^Entity .* exceeds maximum/.test(message)) return log.error('limit', `${message}.`);
  if (/^(Invalid '\[|Unclosed tag)/.test(message)) {
    const lastLine = text.trimEnd().split('\n').length;
    return log.error('bad-xml', 'The file ends before its tags are closed. It may be cut short.', lastLine);
  }
  const hint = message.includes("'&'") ? ' Write & as &amp;.' : '';
  return log.error('bad-xml', `The XML is broken: ${message.replace(/\.?$/, '.')}${hint}`, line);
}

/** Between elements, white space is layout. In a leaf, or mixed with other text, it is content. */
function withoutIndentation(children: XmlNode[]): XmlNode[] {
  const isLayout =
    children.some(isElement) && children.every((child) => typeof child !== 'string' || child.trim() === '');
  return children.filter((child) => child !== '' && !(isLayout && typeof child === 'string'));
}

/** Turns rising offsets into line numbers, in one pass over the text. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next !== -1 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}
