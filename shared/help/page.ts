import { lexer, type MarkedToken, type Token } from 'marked';
import { anchorNamer } from './address.ts';

/** A heading, and the text up to the next one. */
export interface ManualSection {
  address: string;
  title: string;
  pageTitle: string;
  /** 1 for the page's opening. */
  depth: number;
  text: string;
}

export function pageTitle(markdown: string): string {
  return /^# (.+)/m.exec(markdown)?.[1] ?? '';
}

export function sectionsOf(path: string, markdown: string): ManualSection[] {
  const nameAnchor = anchorNamer();
  const sections: ManualSection[] = [];
  for (const token of lexer(markdown) as MarkedToken[]) {
    const last = sections.at(-1);
    if (token.type === 'heading') {
      const title = plainText(token.tokens);
      const anchor = nameAnchor(title);
      const address = token.depth === 1 ? path : `${path}#${anchor}`;
      sections.push({ address, title, pageTitle: pageTitle(markdown), depth: token.depth, text: '' });
    } else if (last) last.text += `${plainText([token])} `;
  }
  return sections.map((section) => ({ ...section, text: section.text.replace(/\s+/g, ' ').trim() }));
}

/** The words that a reader sees. */
export function plainText(tokens: Token[]): string {
  return (tokens as MarkedToken[]).map(textOf).join('');
}

function textOf(token: MarkedToken): string {
  if (token.type === 'image') return '';
  if (token.type === 'list') return token.items.map(({ tokens }) => ` ${plainText(tokens)}`).join('');
  if (token.type === 'table') {
    const rows = [token.header, ...token.rows].map((cells) => cells.map(({ tokens }) => plainText(tokens)));
    return rows.map((cells) => cells.filter(Boolean).join(' · ')).join(' · ');
  }
  if ('tokens' in token && token.tokens) return plainText(token.tokens);
  return 'text' in token ? token.text : ' ';
}
