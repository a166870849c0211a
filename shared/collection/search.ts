import type { CatalogueCard } from '../core/catalogue.ts';
import { fold, foldWords } from '../core/fold.ts';
import { kept } from '../core/kept.ts';

type Cards = readonly CatalogueCard[];

/** The printings of one name, which is folded only once for all of them. */
interface Named {
  name: string;
  text: string;
  cards: Cards;
}

const byName = new WeakMap<Cards, Named[]>();

/** For a name that is still being typed: first the cards that start with it, and the cards of `set` before others. */
export function suggestCards(cards: Cards, text: string, set = ''): CatalogueCard[] {
  const [start, words] = [fold(text), foldWords(text)];
  if (!/\p{L}/u.test(start)) return [];
  const ranked = Array.from({ length: 8 }, (): CatalogueCard[] => []);
  for (const named of kept(byName, cards, () => groupByName(cards))) {
    if (!words.every((word) => named.text.includes(word))) continue;
    const rank = Number(!named.name.startsWith(start)) * 4;
    for (const card of named.cards)
      ranked[rank + Number(!card.sets.includes(set)) * 2 + Number(Boolean(card.printingOf))]?.push(card);
  }
  return ranked.flat();
}

function groupByName(cards: Cards): Named[] {
  return [...Map.groupBy(cards, ({ name, code, detail }) => `${name}\t${code} ${detail}`)].map(
    ([text, alike]) => ({
      name: fold(text.split('\t', 1)[0] ?? ''),
      text: fold(text),
      cards: alike,
    }),
  );
}
