// An address in the manual is a file's path in the project, perhaps with an anchor: `docs/guide/start.md#find-anything`.

export const FIRST_PAGE = 'docs/guide/start.md';

export function splitAddress(address: string): { path: string; anchor: string } {
  const [path = '', anchor = ''] = address.split('#');
  return { path, anchor };
}

export function isWebLink(link: string): boolean {
  return /^[a-z]+:/i.test(link);
}

/** Where a relative link leads from the page at `from`. */
export function followLink(from: string, link: string): string {
  if (link.startsWith('#')) return from + link;
  const parts = from.split('/').slice(0, -1);
  for (const part of link.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** Names the headings of one page in turn, as GitHub does, so that a link works there and in the app. */
export function anchorNamer(): (heading: string) => string {
  const counts = new Map<string, number>();
  return (heading) => {
    const name = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return count === 0 ? name : `${name}-${count}`;
  };
}
