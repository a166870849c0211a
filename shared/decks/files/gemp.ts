// Gemp's two shapes that are not plain lists: the string in its database, and its shared page as HTML.
import { ALL_ENTITIES, EntityDecoder } from '@nodable/entities';
import type { ListedCard, Listing, Section } from './listing.ts';

const PARTS: (Section | undefined)[] = ['ring-bearer', 'ring', 'site', undefined, 'map'];

export function looksLikeStoredString(head: string): boolean {
  return /^["']?(\d+_\d+[T*]*)?\s*\|[\w*\s]*\|[\w*,\s]*\|/.test(head.trimStart()) && /\d_\d/.test(head);
}

/** Ring-bearer, Ring, sites, draw deck and perhaps a Map, with one id for each copy. */
export function readStoredString(text: string): Listing {
  const cards = text
    .replace(/["'\s]/g, '')
    .split('|')
    .flatMap((part, index) => {
      const section = index < PARTS.length ? PARTS[index] : 'unplaced';
      const copies = Map.groupBy(part.split(',').filter(Boolean), (id) => id);
      return [...copies].map(([id, { length }]): ListedCard => ({
        line: 1,
        text: id,
        id,
        quantity: length,
        section,
      }));
    });
  return { notes: [], cards, statesBearer: true };
}

export function looksLikeGempPage(head: string): boolean {
  return /^\s*</.test(head) && /<b>\s*Ring-bearer:/i.test(head);
}

/** The page's text, as a browser would copy it. */
export function pageText(html: string): string {
  const text = html
    .replace(/<(head|style|script)\b[^]*?(<\/\1>|$)/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/<br\b[^<>]*>|<\/?(h\d|p|div)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '');
  return new EntityDecoder({ namedEntities: ALL_ENTITIES }).decode(text);
}
