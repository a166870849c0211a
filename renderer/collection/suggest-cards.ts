import { searchOf } from '#shared/cards/search/card-search.ts';
import type { CatalogueCard } from '#shared/core/catalogue.ts';
import { fold, foldWords } from '#shared/core/fold.ts';
import { toQuery } from '../cards/filters.ts';
import type { GameCards } from './load-cards.ts';

/** The search gives names before rules text, so the rest of a long answer has nothing to add. */
const MOST_LOOKED_AT = 100;

/** For a name that is still being typed: first the cards that start with it, and the cards of `set` before others. */
export function suggestCards({ game, lookup }: GameCards, text: string, set = ''): CatalogueCard[] {
  const start = fold(text);
  if (!/\p{L}/u.test(start)) return [];
  const words = foldWords(text);
  const find = (within: string): CatalogueCard[] =>
    searchOf(game)
      .find(words.join(' '), { within })
      .cards.slice(0, MOST_LOOKED_AT)
      .flatMap(({ id }) => lookup.card(id) ?? []);
  const found = new Set([...(set ? find(toQuery({ set: [set] })) : []), ...find('')]);
  const rank = ({ name, sets, printingOf }: CatalogueCard): number =>
    Number(!fold(name).startsWith(start)) * 4 + Number(!sets.includes(set)) * 2 + Number(Boolean(printingOf));
  return [...found]
    .filter(({ name, code, detail }) =>
      words.every((word) => fold(`${name} ${code} ${detail}`).includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
}
