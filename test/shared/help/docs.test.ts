import fs from 'node:fs';
import path from 'node:path';
import { lexer, walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { slug } from '#shared/core/fold.ts';
import { followLink, isWebLink, splitAddress } from '#shared/help/address.ts';
import { sectionsOf } from '#shared/help/page.ts';
import { SCREEN_HELP } from '#shared/help/screens.ts';
import { isGuide } from '#shared/help/search.ts';
import { CREDITS } from '../../../renderer/shell/help/credits.ts';
import { PROJECT_DIR } from '../../support/files.ts';

const read = (file) => fs.readFileSync(path.join(PROJECT_DIR, file), 'utf8');
const find = (pattern) =>
  fs.globSync(pattern, { cwd: PROJECT_DIR }).map((file) => file.replaceAll('\\', '/'));

const PAGES = find(['README.md', 'docs/**/*.md', 'data/*.md', 'data/*/README.md']);
const LINKS = PAGES.flatMap((page) => {
  const links = [];
  walkTokens(lexer(read(page)), ({ type, href }) => {
    if (href !== undefined && !isWebLink(href)) links.push({ page, type, address: followLink(page, href) });
  });
  return links;
});

function resolves(address) {
  const { path: file, anchor } = splitAddress(address);
  if (!fs.existsSync(path.join(PROJECT_DIR, file))) return false;
  return anchor === '' || sectionsOf(file, read(file)).some((section) => section.address === address);
}

test('every link, anchor and picture resolves', () => {
  expect(LINKS.length).toBeGreaterThan(100);
  const broken = LINKS.filter(({ address }) => !resolves(address));
  expect(broken.map(({ page, address }) => `${page}: ${address}`)).toEqual([]);
});

test('F1 has a page for every screen', () => {
  const addresses = Object.values(SCREEN_HELP).flatMap(Object.values);
  expect(addresses.filter((address) => !resolves(`docs/guide/${address}`))).toEqual([]);
});

test('the README lists every page', () => {
  const listed = LINKS.filter(({ page }) => page === 'README.md').map(({ address }) => address);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !listed.includes(page))).toEqual([]);
});

test('every picture is shown on a page', () => {
  const shown = LINKS.filter(({ type }) => type === 'image').map(({ address }) => address);
  expect(find('docs/images/*').filter((picture) => !shown.includes(picture))).toEqual([]);
});

test('the guide stays under 8,000 words', () => {
  const sections = PAGES.filter(isGuide).flatMap((page) => sectionsOf(page, read(page)));
  const words = sections.flatMap(({ title, text }) => `${title} ${text}`.split(' '));
  expect(words.length).toBeGreaterThan(3000);
  expect(words.length).toBeLessThan(8000);
});

test('every bundled randomizer game is credited, in the data’s README and under About', () => {
  const headings = sectionsOf('', read('data/README.md')).map(({ title }) => title);
  for (const game of fs.readdirSync(path.join(PROJECT_DIR, 'data/games'))) {
    expect(headings.map(slug).join(' ')).toContain(game);
    expect(Object.keys(CREDITS).map(slug).join(' ')).toContain(game);
  }
});
