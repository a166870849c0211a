// XML as the makers of plugins write it: with tags left open, stray ampersands and several roots.
import { Parser } from 'htmlparser2';
import { eachLine, type PieceReader, Unreadable } from './reading.ts';

/** Tags that are never closed nest, so this is far more than a sound file needs. */
const DEEPEST = 1000;

const INLINE = /^[bicsu]$/;

/** Names are in lower case. */
export interface Tag {
  name: string;
  attributes: Partial<Record<string, string>>;
  /** What stands directly in it. */
  text: string;
  /** Of one of OCTGN's properties: its rich text, in our own markup. */
  markup: string;
  children: Tag[];
  line: number;
}

/** `take` is shown each tag when it ends, and returns true to leave it out of the tree. */
export function looseXmlReader(
  take: (tag: Tag, parent: Tag) => boolean,
): PieceReader & { root: Tag; isCutShort(): boolean } {
  const root: Tag = { name: '', attributes: {}, text: '', markup: '', children: [], line: 1 };
  const open = [root];
  let [line, wasCutShort] = [1, false];
  const parser = new Parser(
    {
      onopentag: (name, attributes) => {
        if (open.length > DEEPEST)
          throw new Unreadable('limit', `It is nested deeper than the limit of ${DEEPEST}.`, line);
        open.push({ name, attributes, text: '', markup: '', children: [], line });
      },
      ontext: (text) => {
        const tag = open.at(-1) ?? root;
        if (tag.text || text.trim()) tag.text += text;
        if (tag.name === 'property' || INLINE.test(tag.name)) tag.markup += text;
      },
      onclosetag: () => {
        const [tag, parent] = [open.length > 1 ? open.pop() : undefined, open.at(-1) ?? root];
        if (tag && INLINE.test(tag.name)) parent.markup += inlineMarkup(tag);
        if (tag && !take(tag, parent)) parent.children.push(tag);
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  return {
    root,
    write: (text) => {
      eachLine(text, (part, endsLine) => {
        parser.write(part);
        if (endsLine) line++;
      });
    },
    end: () => {
      wasCutShort = open.length > 1;
      parser.end();
    },
    isCutShort: () => wasCutShort,
  };
}

export function readLooseXml(text: string): Tag {
  const reader = looseXmlReader(() => false);
  reader.write(text);
  reader.end();
  return reader.root;
}

/** At any depth, since a tag that is left open swallows those after it. Never inside a tag named in `outside`. */
export function tagsIn(parent: Tag, name: string, outside: readonly string[] = [], found: Tag[] = []): Tag[] {
  for (const child of parent.children) {
    if (child.name === name) found.push(child);
    if (!outside.includes(child.name)) tagsIn(child, name, outside, found);
  }
  return found;
}

/** The text of the first such tag, or none. */
export function textIn(parent: Tag, name: string): string {
  return (parent.children.find((child) => child.name === name) ?? tagsIn(parent, name)[0])?.text.trim() ?? '';
}

function inlineMarkup({ name, attributes, markup }: Tag): string {
  if (name === 's') return `[${attributes.value ?? markup}]`;
  return name === 'b' || name === 'i' ? `<${name}>${markup}</${name}>` : markup;
}
