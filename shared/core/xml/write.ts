import { isElement, type XmlNode } from './tree.ts';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Characters that XML 1.0 cannot hold, even as references. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** One element a line, indented by two spaces, as SdA writes and as gccg's line-by-line reader needs. */
export function writeXml(declaration: string, nodes: readonly XmlNode[]): string {
  return [declaration, ...nodes.map((node) => writeNode(node, '')), ''].join('\n');
}

/** A null indent writes on one line, because next to text any added white space would be content. */
function writeNode(node: XmlNode, indent: string | null): string {
  if (typeof node === 'string') return escape(node, /[&<>\r]/g);
  if (!isElement(node)) return `<!--${node.comment}-->`;

  const attributes = Object.entries(node.attributes).map(
    ([name, value]) => ` ${name}="${escape(value, /[&<>"\t\n\r]/g)}"`,
  );
  const open = `<${node.name}${attributes.join('')}`;
  if (node.children.length === 0) return `${open} />`;
  if (indent === null || !node.children.some(isElement) || node.children.some((n) => typeof n === 'string')) {
    return `${open}>${node.children.map((child) => writeNode(child, null)).join('')}</${node.name}>`;
  }
  const inner = `${indent}  `;
  const lines = node.children.map((child) => `${inner}${writeNode(child, inner)}\n`);
  return `${open}>\n${lines.join('')}${indent}</${node.name}>`;
}

function escape(text: string, special: RegExp): string {
  return text
    .replace(FORBIDDEN, '\ufffd')
    .replace(special, (character) => ESCAPES[character] ?? `&#${character.charCodeAt(0)};`);
}
