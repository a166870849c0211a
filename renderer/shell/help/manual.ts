// The manual's own files, built in as they are. Nothing loads this until Help or the palette needs it.
import type { Finding } from '#shared/calls/library.ts';
import type { ManualFiles } from '#shared/help/html.ts';
import { type ManualSection, pageTitle, sectionsOf } from '#shared/help/page.ts';
import { isGuide, type ManualHit, manualSearch } from '#shared/help/search.ts';

export const FILES: ManualFiles = {
  pages: byProjectPath(
    import.meta.glob(
      ['../../../docs/{guide,reference}/*.md', '../../../data/{README,modules,lotr/README}.md'],
      { eager: true, query: '?raw', import: 'default' },
    ),
  ),
  pictures: byProjectPath(import.meta.glob('../../../docs/images/*.png', { eager: true, import: 'default' })),
};

/** The guide follows the rail. */
const GUIDE_ORDER = [
  'start',
  'games',
  'randomizer',
  'decks',
  'card-games',
  'collection',
  'scores',
  'phones',
  'plays',
  'play',
  'campaign',
  'your-data',
  'installing',
].map((name) => `docs/guide/${name}.md`);

const pages = Object.entries(FILES.pages)
  .map(([path, markdown]) => ({ path, title: pageTitle(markdown) }))
  .sort((a, b) => a.title.localeCompare(b.title, 'en'));

export const CONTENTS = {
  Guide: pages
    .filter(({ path }) => isGuide(path))
    .sort((a, b) => GUIDE_ORDER.indexOf(a.path) - GUIDE_ORDER.indexOf(b.path)),
  Reference: pages.filter(({ path }) => path.startsWith('docs/reference/')),
  Credits: pages.filter(({ path }) => path.startsWith('data/')),
};

let tasks: Finding[] | undefined;
let searchIndex: ((query: string) => ManualHit[]) | undefined;

export function sectionsIn(path: string): ManualSection[] {
  return sectionsOf(path, FILES.pages[path] ?? '');
}

export function searchManual(query: string): ManualHit[] {
  searchIndex ??= manualSearch(pages.flatMap(({ path }) => sectionsIn(path)));
  return searchIndex(query);
}

/** The guide's headings, for the palette. */
export function taskFindings(): Finding[] {
  tasks ??= CONTENTS.Guide.flatMap(({ path }) => sectionsIn(path).slice(1)).map(findingOf);
  return tasks;
}

export function findingOf({ address, title, pageTitle, depth }: ManualSection): Finding {
  return {
    title,
    detail: depth > 1 ? pageTitle : '',
    label: 'Help',
    tool: null,
    action: { call: 'shell:show-help', input: { address } },
  };
}

function byProjectPath(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.replace('../../../', ''), file]),
  );
}
