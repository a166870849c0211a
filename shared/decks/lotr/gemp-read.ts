// Gemp's two shapes that are not plain lists: the string in its database, and its shared page as HTML.
import { ALL_ENTITIES, EntityDecoder } from '@nodable/entities';
import { fold } from '../../core/fold.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { errataOf, findByAnyId } from './card-ids.ts';
import { CardNames } from '../files/card-names.ts';
import type { ListedLine, DeckListing } from '../files/listing.ts';

const PARTS = ['ring-bearer', 'ring', 'site', undefined, 'map'];

export function looksLikeStoredString(head: string): boolean {
  return /^["']?(\d+_\d+[T*]*)?\s*\|[\w*\s]*\|[\w*,\s]*\|/.test(head.trimStart()) && /\d_\d/.test(head);
}

/** Ring-bearer, Ring, sites, draw deck and perhaps a Map, with one id for each copy. */
export function readStoredString(text: string): DeckListing {
  const cards = text
    .replace(/["'\s]/g, '')
    .split('|')
    .flatMap((part, index) => {
      const section = index < PARTS.length ? PARTS[index] : 'unplaced';
      const copies = Map.groupBy(part.split(',').filter(Boolean), (id) => id);
      return [...copies].map(([id, { length }]): ListedLine => ({
        line: 1,
        text: id,
        id,
        quantity: length,
        section,
      }));
    });
  return { notes: [], cards, sections: new Set(['ring-bearer']) };
}

export function looksLikeGempPage(head: string): boolean {
  return /^\s*</.test(head) && /<b>\s*Ring-bearer:/i.test(head);
}

/** A card's name and its picture, whose file name has the set, `E` for errata, and the number. */
const PICTURED = /(?<=>)([^<>]{1,200})<span\s?>\s*<img\b[^<>]{0,400}?LOTR-EN(V\d|\d\d)([A-Z])(\d{3})[^<>]*>/g;

/** The page's text, as a browser would copy it, with each card's id in brackets. */
export function pageText(html: string, game: LotrGame): string {
  const withId = (_all: string, name: string, set: string, kind: string, number: string): string => {
    const pictured = findByAnyId(game, `${set.replace(/^0/, '')}_${Number(number)}`);
    const title = name.replace(/[,(].*/, '');
    const isOtherCard =
      new CardNames(game).isName(title) && !fold(pictured?.title ?? '').includes(fold(title));
    if (!pictured || isOtherCard) return name;
    return `${name} (${((kind === 'E' && errataOf(game, pictured)) || pictured).id})`;
  };
  const text = html
    .replace(/<(head|style|script)\b[^]*?(<\/\1>|$)/gi, '')
    .replace(/\s+/g, ' ')
    .replace(PICTURED, withId)
    .replace(/<br\b[^<>]*>|<\/?(h\d|p|div)\b[^<>]*>/gi, '\n')
    .replace(/<[^<>]*>/g, '');
  return new EntityDecoder({ namedEntities: ALL_ENTITIES }).decode(text);
}
