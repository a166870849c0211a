import { expect, test } from 'vitest';
import { followLink } from '#shared/help/address.ts';
import { pageHtml } from '#shared/help/html.ts';
import { sectionsOf } from '#shared/help/page.ts';
import { helpFor } from '#shared/help/screens.ts';
import { manualSearch } from '#shared/help/search.ts';

const GUIDE = `# Plays

Keep a <b>record</b> & more.

## Bring in your plays

1. Click **Import**.
2. Read [the limits](../reference/files.md#limits), [the code](../../main/a.ts) or [the site](https://example.org/).

![The "list"](../images/list.png)

## Players' \`.csv\` files

## Bring in your plays
`;
const REFERENCE = '# Files\n\n## Limits\n\n| | Most |\n|-|-|\n| An import of plays | 64 MiB |\n';
const FILES = {
  pages: { 'docs/guide/plays.md': GUIDE, 'docs/reference/files.md': REFERENCE },
  pictures: { 'docs/images/list.png': '/assets/list.png' },
};

test('headings get the anchors that GitHub gives them, in the contents and in the page', () => {
  const anchors = ['bring-in-your-plays', 'players-csv-files', 'bring-in-your-plays-1'];
  expect(sectionsOf('p.md', GUIDE).map(({ address }) => address)).toEqual([
    'p.md',
    ...anchors.map((anchor) => `p.md#${anchor}`),
  ]);
  const ids = [...pageHtml('docs/guide/plays.md', FILES).matchAll(/<h2 id="(.*?)"/g)];
  expect(ids.map(([, id]) => id)).toEqual(anchors);
});

test('a page links only to pages of the manual, and markup in it stays text', () => {
  const html = pageHtml('docs/guide/plays.md', FILES);
  expect(html.match(/href=".*?"/g)).toEqual(['href="#docs/reference/files.md#limits"']);
  expect(html).toContain('(main/a.ts in Sideboard’s source)');
  expect(html).toContain('(https://example.org/)');
  expect(html).toContain('<img src="/assets/list.png" alt="The &#34;list&#34;">');
  expect(html).not.toContain('<b>');
  expect(followLink('docs/guide/a.md', '#top')).toBe('docs/guide/a.md#top');
});

test('a search takes questions, plurals and slips, and puts the guide first', () => {
  const search = manualSearch(Object.entries(FILES.pages).flatMap((page) => sectionsOf(...page)));
  const titles = (query) => search(query).map(({ section }) => section.title);
  expect(titles('How do I import a play?')).toEqual(['Bring in your plays', 'Limits']);
  expect(titles('imports')).toEqual(['Bring in your plays', 'Limits']);
  expect(titles('recird')).toEqual(['Plays']);
  expect(titles('import zebra')).toEqual([]);
  expect(search('mib')[0].excerpt.filter(({ isMatch }) => isMatch)).toEqual([{ word: 'MiB', isMatch: true }]);
});

test('a view without a section of its own gets its tool’s page', () => {
  expect(helpFor({ tool: 'library', path: ['bin'] })).toBe('docs/guide/your-data.md#take-something-back');
  expect(helpFor({ tool: 'library', path: ['constructor'] })).toBe('docs/guide/your-data.md');
});
