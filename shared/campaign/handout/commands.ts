// The commands that write to the document. Those that steer, such as `for`, are in run.ts.
import { slug } from '../../core/fold.ts';
import { safeLink } from '../map/image.ts';
import type { Block, Document, Item } from './document.ts';
import { TemplateFault } from './values.ts';

export interface Page {
  document: Document;
  /** The application's pictures. Each may stop the template. */
  picture: (name: string, caption: string) => Block;
  map: () => Block;
  /** What must be there in the end, and what is there, such as `region notes`. */
  need: (what: string) => void;
  have: (what: string) => void;
  placeOnce: (what: string) => void;
}

interface Command {
  /** The arguments that it cannot do without. */
  needs?: string[];
  run: (page: Page, texts: string[]) => void;
}

const plain = (texts: string[]): Item[] => [{ kind: 'text', text: texts.join('') }];

const styled = (kind: 'text' | 'bold' | 'italic'): Command => ({
  run: ({ document }, texts) => document.write({ kind, text: texts.join('') }),
});

export const COMMANDS = new Map<string, Command>(
  Object.entries({
    title: { needs: ['a text'], run: ({ document }, texts) => void (document.title = texts.join('')) },
    heading: {
      needs: ['a level', 'a text'],
      run: ({ document }, [level = '', ...texts]) => {
        if (!/^[1-6]$/.test(level)) throw new TemplateFault('A heading starts with its level, from 1 to 6.');
        document.add({ kind: 'heading', level: Number(level), items: plain(texts) });
      },
    },
    paragraph: { run: ({ document }, texts) => document.add({ kind: 'paragraph', items: plain(texts) }) },
    item: { run: ({ document }, texts) => document.add({ kind: 'item', items: plain(texts) }) },
    text: styled('text'),
    bold: styled('bold'),
    italic: styled('italic'),

    table: { run: ({ document }, head) => document.add({ kind: 'table', head, rows: [] }) },
    row: { run: ({ document }, texts) => void document.rows().push(texts.map((text) => plain([text]))) },
    cell: {
      run: ({ document }, texts) => {
        const rows = document.rows();
        if (rows.length === 0) rows.push([]);
        rows.at(-1)?.push(plain(texts));
      },
    },

    picture: {
      needs: ['a picture’s name'],
      run: (page, [name = '', ...caption]) => page.document.add(page.picture(name, caption.join(''))),
    },
    map: { run: (page) => page.document.add(page.map()) },
    pagebreak: { run: ({ document }) => document.add({ kind: 'pagebreak' }) },
    region: {
      needs: ['a name'],
      run: ({ document, placeOnce }, [name = '']) => {
        placeOnce(`region “${name}”`);
        document.add({ kind: 'region', name });
      },
    },

    bookmark: {
      needs: ['a name'],
      run: ({ document, have }, texts) => {
        have(`bookmark “${slug(texts.join(''))}”`);
        document.write({ kind: 'bookmark', name: texts.join('') });
      },
    },
    link: {
      needs: ['a bookmark'],
      run: ({ document, need }, [bookmark = '', ...texts]) => {
        need(`bookmark “${slug(bookmark)}”`);
        document.write({ kind: 'link', bookmark, text: texts.join('') || bookmark });
      },
    },
    url: {
      needs: ['an address'],
      run: ({ document }, [address = '', ...texts]) => {
        if (!safeLink(address))
          throw new TemplateFault('An address starts with https://, http:// or mailto:.');
        document.write({ kind: 'url', address, text: texts.join('') || address });
      },
    },
    contents: {
      run: ({ document, placeOnce }) => {
        placeOnce('table of contents');
        document.add({ kind: 'contents' });
      },
    },
    key: {
      needs: ['an index', 'a key'],
      run: ({ document }, [index = '', ...key]) => document.write({ kind: 'key', index, key: key.join('') }),
    },
    index: {
      needs: ['a name'],
      run: ({ document, placeOnce }, [name = '']) => {
        placeOnce(`index “${name}”`);
        document.add({ kind: 'index', name });
      },
    },
  } satisfies Record<string, Command>),
);
