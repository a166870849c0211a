// A document as a tree of HTML. Windows show the tree, and files get it written out, so text is never parsed.
import { slug } from '../../core/fold.ts';
import { compareText } from '../../core/words.ts';
import { element, type XmlElement, type XmlNode } from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { PICTURE_SCHEME } from '../pictures.ts';
import type { Block, Document, Item } from './document.ts';
import { PAGE_STYLE } from './style.ts';

/** What is only known once the whole document has been gone through. */
interface Findings {
  headings: { level: number; id: string; text: string }[];
  keys: { index: string; key: string; id: string; section: string }[];
  /** Lists to fill in then: the contents, or an index by its name. */
  lists: { list: XmlElement; index: string | null }[];
}

/** The empty text keeps the XML writer from adding white space, and from closing a tag as only XML may. */
function tag(name: string, children: XmlNode[], attributes?: Record<string, string>): XmlElement {
  return element(name, ['', ...children], attributes);
}

export function toHtml(document: Document): XmlElement {
  const found: Findings = { headings: [], keys: [], lists: [] };
  const article = tag('article', blocksOf(document.body, document, found));
  for (const { list, index } of found.lists)
    list.children = ['', ...(index === null ? contentsOf(found) : indexOf(index, found))];
  return article;
}

/** One file that needs no other, once its pictures have been put in. */
export function writePage(title: string, article: XmlElement): string {
  const head = tag('head', [
    element('meta', '', { charset: 'utf-8' }),
    tag('title', [title]),
    tag('style', [PAGE_STYLE]),
  ]);
  return writeXml('<!doctype html>', [tag('html', [head, tag('body', [article])])]);
}

function blocksOf(blocks: readonly Block[], document: Document, found: Findings): XmlElement[] {
  const made: XmlElement[] = [];
  for (const [index, block] of blocks.entries()) {
    const next = blockOf(block, document, found);
    if (block.kind !== 'item') made.push(next);
    else if (blocks[index - 1]?.kind === 'item') made.at(-1)?.children.push(next);
    else made.push(tag('ul', [next]));
  }
  return made;
}

function blockOf(block: Block, document: Document, found: Findings): XmlElement {
  const inline = (items: Item[]): XmlNode[] => items.map((item) => itemOf(item, found));
  switch (block.kind) {
    case 'heading': {
      const id = `heading-${found.headings.length + 1}`;
      found.headings.push({
        level: block.level,
        id,
        text: block.items.map((item) => ('text' in item ? item.text : '')).join(''),
      });
      return tag(`h${block.level}`, inline(block.items), { id });
    }
    case 'paragraph':
      return tag('p', inline(block.items));
    case 'item':
      return tag('li', inline(block.items));
    case 'table': {
      const head =
        block.head.length > 0
          ? [
              tag('thead', [
                tag(
                  'tr',
                  block.head.map((text) => tag(text ? 'th' : 'td', [text])),
                ),
              ]),
            ]
          : [];
      const rows = block.rows.map((row) =>
        tag(
          'tr',
          row.map((cell) => tag('td', inline(cell))),
        ),
      );
      return tag('table', [...head, tag('tbody', rows)]);
    }
    case 'picture': {
      const picture = element('img', '', {
        src: PICTURE_SCHEME + block.digest,
        alt: block.name === block.caption ? '' : block.name,
      });
      return tag('figure', [picture, ...(block.caption ? [tag('figcaption', [block.caption])] : [])]);
    }
    case 'image':
      return tag('figure', [block.svg]);
    case 'region':
      return tag('div', blocksOf(document.regions.get(block.name) ?? [], document, found), {
        class: 'region',
      });
    case 'pagebreak':
      return element('hr', '');
    case 'contents':
    case 'index': {
      const list = tag('ul', [], { class: block.kind });
      found.lists.push({ list, index: block.kind === 'index' ? block.name : null });
      return list;
    }
  }
}

function itemOf(item: Item, { keys, headings }: Findings): XmlNode {
  switch (item.kind) {
    case 'text':
      return item.text;
    case 'bold':
      return tag('strong', [item.text]);
    case 'italic':
      return tag('em', [item.text]);
    case 'bookmark':
      return tag('span', [], { id: `at-${slug(item.name)}` });
    case 'link':
      return tag('a', [item.text], { href: `#at-${slug(item.bookmark)}` });
    case 'url':
      return tag('a', [item.text], { href: item.address });
    case 'key': {
      const id = `key-${keys.length + 1}`;
      keys.push({ ...item, id, section: headings.at(-1)?.text.slice(0, 80) || 'Start' });
      return tag('span', [], { id });
    }
  }
}

/** A lone first-level heading is the title, and is left out. */
function contentsOf({ headings }: Findings): XmlElement[] {
  const hasTitle = headings.filter(({ level }) => level === 1).length === 1;
  return headings
    .filter(({ level }) => level > Number(hasTitle))
    .map(({ level, id, text }) =>
      tag('li', [tag('a', [text], { href: `#${id}` })], { class: `depth-${level - Number(hasTitle)}` }),
    );
}

/** Each key, with a link to every section that has it. */
function indexOf(name: string, { keys }: Findings): XmlElement[] {
  const entries = Map.groupBy(
    keys.filter(({ index }) => index === name),
    ({ key }) => key,
  );
  return [...entries]
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, uses]) => {
      const sections = new Map(uses.toReversed().map(({ section, id }) => [section, id]));
      const links = [...new Set(uses.map(({ section }) => section))].map((section) =>
        tag('a', [section], { href: `#${sections.get(section) ?? ''}` }),
      );
      return tag('li', [key, ...links.flatMap((link, at) => [at === 0 ? ': ' : ', ', link])]);
    });
}
