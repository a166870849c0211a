import { decodeHead } from '../text.ts';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
}

export interface XmlComment {
  comment: string;
}

export type XmlNode = XmlElement | XmlComment | string;

export function element(
  name: string,
  content: string | XmlNode[],
  attributes: Record<string, string> = {},
): XmlElement {
  const children = typeof content !== 'string' ? content : content ? [content] : [];
  return { name, attributes, children };
}

export function isElement(node: XmlNode): node is XmlElement {
  return typeof node === 'object' && 'name' in node;
}

/** Names are compared without regard to case here and below, because people type these files. */
export function isNamed(node: XmlNode, ...names: string[]): boolean {
  return isElement(node) && names.some((name) => name.toLowerCase() === node.name.toLowerCase());
}

export function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(isElement).filter((child) => isNamed(child, name));
}

/** The text directly and indirectly inside an element, untrimmed. */
export function textOf(node: XmlNode): string {
  if (typeof node === 'string') return node;
  return isElement(node) ? node.children.map(textOf).join('') : '';
}

/** The first such child's text on one line, or undefined if there is no such child. */
export function childText(parent: XmlElement, name: string): string | undefined {
  const [child] = childrenNamed(parent, name);
  return (
    child &&
    textOf(child)
      .replace(/[ \t\n\u00a0]+/g, ' ')
      .trim()
  );
}

export function attribute(owner: XmlElement, name: string): string | undefined {
  const found = Object.entries(owner.attributes).find(([key]) => key.toLowerCase() === name);
  return found?.[1].trim();
}

/** The root tag's name in lower case, without parsing the file, which may well be broken. */
export function sniffRootName(bytes: Uint8Array): string | null {
  const prolog = /\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\[.*?\]\s*)?>/isy;
  const head = decodeHead(bytes);
  let start = 0;
  while (prolog.test(head)) start = prolog.lastIndex;
  return /^<([\w:.-]+)/.exec(head.slice(start))?.[1]?.toLowerCase() ?? null;
}
