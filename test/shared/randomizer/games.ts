// Games to draw from, and the slow and plain way to judge a draw.
import fs from 'node:fs';
import path from 'node:path';
import { assembleGame } from '#shared/randomizer/game.ts';
import { defaultOptions, requestOf } from '#shared/randomizer/options.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { PROJECT_DIR, source } from '#test/support/files.ts';

export function bundledGame(id, locale = 'en') {
  const folder = path.join(PROJECT_DIR, 'data/games', id, locale);
  const files = fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name)));
  return assembleGame(
    files.map((bytes) => readGameFile(source(bytes)).value),
    locale,
  );
}

/** The request that the app makes for these options. */
export function request(game, options = {}) {
  return requestOf(game, { ...defaultOptions(game), ...options });
}

export const TAGS = ['red', 'green', 'blue'];

/** Cards `c0`, `c1`... in boxes `b0`, `b1`..., some of them in two. */
export function randomGame(random, cardCount, boxCount = 4) {
  const cards = Array.from({ length: cardCount }, (_, n) => ({
    id: `c${n}`,
    title: `Card ${n}`,
    price: ['2', '3', '3+', '4', '5', '2P'][random.below(6)],
    types: [],
    tags: TAGS.filter(() => random.below(3) === 0),
    boxes: [random.below(boxCount), random.below(4 * boxCount)],
  }));
  const header = { title: '', locale: 'en', revision: 1 };
  const boxes = Array.from({ length: boxCount }, (_, n) => ({
    ...header,
    kind: 'expansion',
    id: `b${n}`,
    preference: n,
    cards: cards.filter(({ boxes: held }) => held.includes(n)),
  }));
  return assembleGame([{ ...header, kind: 'game', id: 'random', selectionSize: 10 }, ...boxes], 'en');
}

export function* combinations(items, size, from = 0) {
  if (size === 0) yield [];
  for (let at = from; size > 0 && at < items.length; at++) {
    for (const rest of combinations(items, size - 1, at + 1)) yield [items[at], ...rest];
  }
}

/** Written apart from the product's own tests of a card. */
function passes(card, { field, values, negated }) {
  const own = {
    expansion: card.expansions,
    tag: card.tags,
    price: [card.price, card.price.replace('+', '')],
  }[field];
  return own.some((value) => values.includes(value)) !== negated;
}

/** Every valid selection, by trying them all. It leaves `from` aside. */
export function bruteForce(game, { expansions, size, locked, banned, requirements }) {
  const allowed = ({ id, expansions: boxes }) =>
    !banned.includes(id) && (locked.includes(id) || boxes.some((box) => expansions.includes(box)));
  const keeps = (cards) => (rule) =>
    rule.some(({ filter, min, max }) => {
      const count = cards.filter((card) => filter.every((clause) => passes(card, clause))).length;
      return min <= count && count <= max;
    });
  return [...combinations(game.cards.filter(allowed), size)]
    .filter((cards) => locked.every((id) => cards.some((card) => card.id === id)))
    .filter((cards) => requirements.every(({ rules }) => rules.every(keeps(cards))));
}

export const keyOf = (cards) =>
  cards
    .map(({ id }) => id)
    .sort()
    .join();
