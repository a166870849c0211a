// One line of a typed list: `2x Name`, `Name x2`, `Name (2)`, `4. Site`, `2 ·Name (FoTR)`, `Name (a remark)`.
import { fold } from '../../core/fold.ts';
import { plainDashes } from '../../core/numbers.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { SITES_IN_A_DECK } from './layout.ts';
import { findByAnyId, findSet } from './card-ids.ts';
import type { CardNames } from '../files/card-names.ts';
import type { ListedLine } from '../files/listing.ts';

const BRACKETS = /\(([^()]*)\)|\[([^[\]]*)\]/g;
const SITE_NUMBER = /^(?:site\s*)?([1-9])\s*[.):-]\s*(?=\D)/i;
const COUNT_BEFORE = /^(?:(\d{1,3})\s*[x×](?=[\s\P{L}])|[x×](\d{1,3})\s|(\d{1,3})[\s.):-])[\s-]*/iu;
const COUNT_AFTER = /[\s,:-]+(?:[x×]\s*(\d{1,3})|(\d{1,3})\s*[x×]?)$/i;
/** Marks of a unique card, and the bullets of a list. */
const MARKS = /^[-*•·∙●\s]+/;
const SHORT_ID = /^(V\d|\d{1,2})\s?([A-Z]{1,2}\+?|_)\s?\d{1,3}([A-Z]|-PC)?(?=\s|$)/i;
const ID_AFTER = /[\s,:-]+(\S*\d\S*)$/;
/** `*F*`, or a star alone. A foil is the same printing. */
const FOIL = /\s+\*(?:[FE]\*)?$/;

export function readTypedLine(
  text: string,
  { line, section }: Pick<ListedLine, 'line' | 'section'>,
  names: CardNames,
  game: LotrGame,
): ListedLine {
  const card: ListedLine = { line, text: '', quantity: 1, section };
  const isSite = (name: string): boolean => game.get(names.match(name)?.cards[0]?.id ?? '')?.type === 'Site';
  let rest = plainDashes(text).replace(BRACKETS, (_all, round?: string, square?: string) => {
    readBracket((round ?? square ?? '').trim(), card, game);
    return ' ';
  });
  rest = rest.replace(/\s+/g, ' ').trim().replace(MARKS, '').replace(FOIL, '');
  const inBrackets = card.quantity;

  const numbered = SITE_NUMBER.exec(rest);
  const afterNumber = rest.slice(numbered?.[0].length);
  const counted =
    SHORT_ID.test(rest) && game.find(rest)
      ? null
      : (COUNT_BEFORE.exec(rest) ?? (names.isName(rest) ? null : COUNT_AFTER.exec(rest)));
  if (numbered && (section === 'site' || isSite(afterNumber))) {
    card.siteNumber = Number(numbered[1]);
    rest = afterNumber;
  } else if (counted) {
    const count = Number(counted.slice(1).find(Boolean));
    // Among the sites, a bare `4 Moria Lake` numbers the path: no deck has four of one site.
    if (section === 'site' && count > 1 && !/[x×]/i.test(counted[0])) card.siteNumber = count;
    else card.quantity = count;
    rest = rest.slice(0, counted.index) + rest.slice(counted.index + counted[0].length);
  }

  rest = rest.replace(MARKS, '').trim();
  const [id] = SHORT_ID.exec(rest) ?? [];
  const [ending = '', last = ''] = ID_AFTER.exec(rest) ?? [];
  if (id && game.find(id)) card.id ??= id;
  else if (SHORT_ID.test(last) && findByAnyId(game, last)) {
    card.id ??= last;
    rest = rest.slice(0, -ending.length);
  }
  // `Moria Lake (4)` numbers the path too.
  if (inBrackets > 1 && inBrackets <= SITES_IN_A_DECK && !counted && isSite(rest)) {
    [card.siteNumber, card.quantity] = [inBrackets, 1];
  }
  return { ...card, text: rest || text.trim() };
}

function readBracket(inside: string, card: ListedLine, game: LotrGame): void {
  const word = fold(inside);
  const count = /^[x×]?\s*(\d{1,3})\s*[x×]?$/i.exec(inside)?.[1];
  const set = findSet(game, inside);
  if (count !== undefined) card.quantity = Number(count);
  else if (set !== undefined) card.set = set;
  else if (word === 'p') card.set = '0';
  else if (word === 'errata') card.isErrata = true;
  else if (word === 'rb' || word === 'ring bearer') card.section = 'ring-bearer';
  else if (word === 'start' || word === 'starting') card.section ??= 'starting';
  else if (findByAnyId(game, inside) || SHORT_ID.exec(inside)?.[0] === inside) card.id = inside;
  else if (inside) card.remark = [card.remark, inside].filter(Boolean).join(' ');
}
