import { Marked } from 'marked';
import { anchorNamer, followLink, isWebLink, splitAddress } from './address.ts';
import { plainText } from './page.ts';

/** What the app holds, by path in the project. */
export interface ManualFiles {
  pages: Record<string, string>;
  /** The URL of each. */
  pictures: Record<string, string>;
}

/** A link to another page becomes `#ADDRESS`. The app follows no other link, so those say where they lead. */
export function pageHtml(path: string, { pages, pictures }: ManualFiles): string {
  const nameAnchor = anchorNamer();
  const marked = new Marked({
    walkTokens: (token) => {
      if (token.type === 'text') token.text = withCurlyQuotes(token.text as string);
    },
    renderer: {
      heading({ tokens, depth }) {
        const id = nameAnchor(plainText(tokens));
        return `<h${depth} id="${id}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        const address = isWebLink(href) ? href : followLink(path, href);
        const target = splitAddress(address).path;
        if (target in pages) return `<a href="#${escaped(address)}">${label}</a>`;
        const place = isWebLink(href) ? href : `${target} in Sideboard’s source`;
        return plainText(tokens) === href ? label : `${label} <small>(${escaped(place)})</small>`;
      },
      image({ href, text }) {
        const url = pictures[followLink(path, href)];
        return url
          ? `<button type="button" title="Enlarge"><img src="${url}" alt="${escaped(text)}"></button>`
          : '';
      },
      // A heading cell that is left empty would be a column without a name.
      tablecell: ({ header, text }) => header && text === '' && '<td></td>',
      // It scrolls, so the keyboard must reach it.
      code: ({ text }) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>`,
      html: ({ text }) => escaped(text),
    },
  });
  return marked.parse(pages[path] ?? '', { async: false });
}

/** As on the app's own screens. */
function withCurlyQuotes(text: string): string {
  return text.replaceAll("'", '’').replace(/"([^"]*)"/g, '“$1”');
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
