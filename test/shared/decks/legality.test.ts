import { describe, expect, test } from 'vitest';
import { LotrGame } from '#shared/cards/lotr/game.ts';
import { readCardList } from '#shared/cards/lotr/lists/read.ts';
import { EMPTY_DECK } from '#shared/decks/deck.ts';
import { checkDeck } from '#shared/decks/legality/check.ts';
import { formatsOf } from '#shared/decks/legality/deck-formats.ts';
import { wordViolation } from '#shared/decks/legality/wording.ts';
import { withVersionsFor } from '#shared/decks/lotr/errata.ts';
import { bestFormat, formatFor, legalFormats } from '#shared/decks/legality/fit.ts';
import { LOTR_LAYOUT } from '#shared/decks/lotr/layout.ts';
import { lackeyList } from '#test/main/cards/card-samples.ts';
import { source } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const { homeZone } = LOTR_LAYOUT;
const formats = formatsOf(cards);
const formatOf = (code) => formats.find((format) => format.code === code);
/** As Gemp states it. */
const factsOf = (code) => cards.formats.find((format) => format.code === code);
const entry = (id, quantity = 1, zone = homeZone(cards.get(id))) => ({ id, quantity, zone });

/** One copy each of 71 titles, from the format's own sets, and none that any format treats specially. */
function plainDeck(code, path = factsOf(code).sitePath.replace('anyOneBlock', 'King')) {
  const format = factsOf(code);
  const special = cards.formats.flatMap(({ banned, restricted }) => [...banned, ...restricted]);
  const shunned = new Set(special.map((id) => cards.get(id).originalId));
  const titles = new Set(['aragorn', 'athelas', 'hobbitsword', 'ulaireenquea', 'orcpursuer', 'sam']);
  const pool = cards.printings.filter(
    (card) =>
      format.sets.includes(card.set) &&
      card.set !== '0' &&
      !shunned.has(card.originalId) &&
      !cards.get(`${card.originalId}-PC`),
  );
  const taken = [];
  const hasRoom = ({ twilight }) =>
    taken.filter((card) => card.block && card.twilight === twilight).length < 3;
  const take = (fits, zone) => {
    const card = pool.find((one) => fits(one) && !titles.has(one.titleKey));
    titles.add(card.titleKey);
    taken.push(card);
    return entry(card.id, 1, zone);
  };
  const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const entries = [
    take((card) => card.ringBearer && card.title === 'Frodo', 'ring-bearer'),
    take((card) => card.type === 'The One Ring'),
    ...times(9, (n) =>
      take((card) => card.block === path && (path === 'Shadows' ? hasRoom(card) : card.siteNumber === n + 1)),
    ),
    ...times(30, () => take((card) => card.side === 'Free Peoples')),
    ...times(30, () => take((card) => card.side === 'Shadow')),
    ...(format.requiresMap ? [entry('V2_76')] : []),
  ];
  return { ...EMPTY_DECK, entries };
}

const without =
  (zone, count = 1) =>
  (deck) => {
    const leaving = deck.entries.filter((one) => one.zone === zone).slice(0, count);
    return { ...deck, entries: deck.entries.filter((one) => !leaving.includes(one)) };
  };
const plus =
  (...given) =>
  (deck) => ({ ...deck, entries: [...deck.entries, entry(...given)] });
/** In place of as many other cards, so that the counts stay right. */
const playing =
  (id, quantity = 1, zone = homeZone(cards.get(id))) =>
  (deck) =>
    plus(id, quantity, zone)(without(zone, quantity)(deck));

function check(code, changes, deck = plainDeck(code)) {
  return checkDeck(
    changes.reduce((so, change) => change(so), deck),
    formatOf(code),
    cards,
  );
}
const rules = (...given) => check(...given).map(({ rule }) => rule);

test('there are 19 formats, and every card that they name is known', () => {
  const named = cards.formats.flatMap((format) => [
    ...format.banned,
    ...format.restricted,
    ...format.alsoLegal,
  ]);
  expect([cards.formats.length, named.filter((id) => !cards.get(id))]).toEqual([19, []]);
});

test.each(cards.formats.map(({ code }) => code))(
  '%s has a legal deck, and bars all that it lists',
  (code) => {
    const deck = plainDeck(code);
    expect(rules(code, [], deck)).toEqual([]);
    expect(legalFormats(deck, formats, cards)).toContain(formatOf(code));
    for (const id of factsOf(code).banned) {
      expect(check(code, [playing(id)], deck)).toContainEqual(
        expect.objectContaining({ rule: 'x-list', cards: [id] }),
      );
    }
    for (const id of factsOf(code).restricted) {
      expect([rules(code, [playing(id)], deck), rules(code, [playing(id, 2)], deck)]).toEqual([
        [],
        ['r-list'],
      ]);
    }
  },
);

describe.each([
  // What is tested, the format, a legal change to its plain deck, an illegal one, and the rule that this breaks.
  ['a Ring-bearer is needed', 'movie', [], [without('ring-bearer')], 'ring-bearer'],
  [
    'only some can bear the Ring',
    'movie',
    [playing('9R+4', 1, 'ring-bearer')],
    [playing('1R89', 1, 'ring-bearer')],
    'ring-bearer',
  ],
  [
    '13R149 cannot bear the Ring',
    'open',
    [playing('13R149')],
    [playing('13R149', 1, 'ring-bearer')],
    'ring-bearer',
  ],
  ['a Ring is needed', 'movie', [], [without('ring')], 'ring'],
  ['the Ring is The One Ring', 'movie', [playing('1R1')], [playing('1C299', 1, 'ring')], 'ring'],
  ['there is one Ring', 'movie', [playing('7C1')], [plus('7C1')], 'ring'],
  [
    '60 cards or more',
    'movie',
    [plus('1R89', 4), plus('1U231', 4)],
    [without('free-peoples'), without('shadow')],
    'deck-size',
  ],
  ['equal sides', 'movie', [plus('1R89'), plus('1U231')], [plus('1R89')], 'equal-sides'],
  ['no site in the draw deck', 'movie', [], [playing('1U324', 1, 'shadow')], 'wrong-zone'],
  ['no card on the wrong side', 'movie', [playing('1R89')], [playing('1R89', 1, 'shadow')], 'wrong-zone'],
  ['four of a card', 'movie', [playing('1R89', 4)], [playing('1R89', 5)], 'copies'],
  [
    'four of a title',
    'movie',
    [playing('1R89', 2), playing('1P365', 2)],
    [playing('1R89', 3), playing('1P365', 2)],
    'copies',
  ],
  ['the Ring-bearer counts', 'movie', [playing('1R289', 3)], [playing('1R289', 4)], 'copies'],
  [
    'the Orc Pursuers count apart',
    'movie',
    [playing('5C108', 4), playing('7C303', 4)],
    [playing('7C303', 5)],
    'copies',
  ],
  [
    'the White Hand Attackers count apart',
    'open',
    [playing('17C120', 4), playing('18C124', 4)],
    [playing('18C124', 5)],
    'copies',
  ],
  [
    'the three 15C60 count together',
    'open',
    [playing('15C60D', 2), playing('15C60E', 2)],
    [playing('15C60D', 2), playing('15C60E', 2), playing('15C60G')],
    'copies',
  ],
  [
    'one of a title in Highlander',
    'movie_highlander',
    [playing('1R89')],
    [playing('1R89'), playing('1P365')],
    'copies',
  ],
  ['not eight sites', 'movie', [], [without('site')], 'site-count'],
  ['one site of each number', 'movie', [playing('7U331')], [playing('7U335')], 'site-numbers'],
  ['a Map where one is played', 'pc_movie', [], [without('map')], 'map'],
  ['no Map elsewhere', 'pc_expanded', [], [plus('V2_76')], 'map'],
  ['a Map fixes the block', 'pc_movie', [playing('V2_76')], [playing('V2_74')], 'site-block'],
  ['a reprint makes all printings legal', 'king_block', [playing('1C299')], [playing('1R89')], 'legal-sets'],
  ['a promo is as legal as its original', 'fotr_block', [playing('0P1')], [playing('0P56')], 'legal-sets'],
  ['the sets cover the Ring', 'king_block', [playing('7C1')], [playing('1R1')], 'legal-sets'],
  ['some promos are let in', 'multipath', [playing('0P56')], [playing('11R54')], 'legal-sets'],
  ['banning the original bans the promo', 'movie', [playing('1R89')], [playing('0P2')], 'x-list'],
  ['banning the promo bans the original', 'standard', [playing('0P56')], [playing('3U106')], 'x-list'],
  [
    'the R-list adds up printings',
    'expanded',
    [playing('0P2')],
    [playing('0P2'), playing('3U106')],
    'r-list',
  ],
  [
    'the R-list spares others of the title',
    'expanded',
    [playing('1R40'), playing('3R13', 3)],
    [playing('1R40', 2)],
    'r-list',
  ],
  ['errata replace the original', 'pc_fotr_block', [playing('1C5-PC')], [playing('1C5')], 'errata'],
  ['errata are illegal elsewhere', 'fotr_block', [playing('1C5')], [playing('1C5-PC')], 'errata'],
  ['every card is known', 'movie', [], [plus('99R1', 1, 'shadow')], 'unknown-card'],
])('%s', (_name, code, legal, illegal, rule) => {
  test('legal', () => expect(check(code, legal)).toEqual([]));
  test('illegal', () => expect(rules(code, illegal)).toEqual([rule]));
});

test('sites are of the format’s block', () => {
  expect(rules('movie', [], plainDeck('movie', 'King'))).toEqual([]);
  expect(check('movie', [playing('1U324')])).toMatchObject([{ rule: 'site-block', cards: ['1U324'] }]);
});

test('ten sites are too many', () => {
  expect(rules('movie', [plus('7U331')])).toEqual(['site-count', 'site-numbers']);
});

test('Multipath takes any one block, but not two', () => {
  for (const path of ['Fellowship', 'Towers', 'King'])
    expect(rules('multipath', [], plainDeck('multipath', path))).toEqual([]);
  expect(check('multipath', [playing('1U324')])).toMatchObject([{ rule: 'site-block', cards: ['1U324'] }]);
});

test('Shadows sites all differ, with at most three of a Shadow number', () => {
  const shadows = cards.printings.filter((card) => card.block === 'Shadows' && card.id === card.originalId);
  const sites = (twilight, count) => shadows.filter((card) => card.twilight === twilight).slice(0, count);
  const along = (...path) => rules('open', [without('site', 9), ...path.flat().map(({ id }) => plus(id))]);
  expect(along(sites(0, 3), sites(1, 3), sites(2, 3))).toEqual([]);
  expect(along(sites(0, 2), sites(1, 4), sites(2, 3))).toEqual(['shadow-numbers']);
  expect(along(sites(0, 2), sites(0, 1), sites(1, 3), sites(2, 3))).toEqual(['repeated-site']);
});

test('a title without its accents is the same title', () => {
  const row = {
    Name: 'Ulaire Enquea, Orchard Thief',
    Imagefile: 'LOTR19099',
    Side: 'Shadow',
    Type: 'Minion',
    Rarity: 'P',
  };
  const { value: added } = readCardList(source(lackeyList([row])), cards);
  const withAdded = new LotrGame([...cards.printings, ...added.cards], cards.sets);
  const rulesWith = (copies) => {
    const deck = playing('1U231', copies)(playing('19P99', 2, 'shadow')(plainDeck('open')));
    return checkDeck(deck, formatOf('open'), withAdded).map(({ rule }) => rule);
  };
  expect([rulesWith(2), rulesWith(3)]).toEqual([[], ['copies']]);
});

test('all violations come at once, each with its cards', () => {
  const deck = {
    ...EMPTY_DECK,
    entries: [entry('1R89', 3), entry('1P365', 2), entry('1R40'), entry('7U335')],
  };
  expect(
    checkDeck(deck, formatOf('movie'), cards).map((violation) => [
      wordViolation(violation, formatOf('movie'), cards),
      ...violation.cards,
    ]),
  ).toEqual([
    ['The deck has no Ring-bearer.'],
    ['The deck has no Ring.'],
    ['The deck has 1 site, and needs exactly 9. It lacks site 1, 3, 4, 5, 6, 7, 8 and 9.'],
    ['The draw deck has 6 cards, and needs at least 60.'],
    ['The sides must be equal, but there are 6 Free Peoples and 0 Shadow cards.'],
    ['There are 5 cards titled Aragorn; the limit is 4.', '1R89', '1P365'],
    ['On the X-list of Movie Block: Elrond, Lord of Rivendell.', '1R40'],
  ]);
});

test('a deck fits the narrowest format that it is nearest to, until one is chosen', () => {
  const unfinished = without('shadow', 10)(plainDeck('ttt_block'));
  expect([legalFormats(unfinished, formats, cards), bestFormat(unfinished, formats, cards).code]).toEqual([
    [],
    'ttt_block',
  ]);
  expect(bestFormat(playing('1R89')(unfinished), formats, cards).code).toBe('towers_standard');
  expect(formatFor(unfinished, 'open', formats, cards).code).toBe('open');
});

test('swapping versions mends a deck in both directions, and adds up what becomes one card', () => {
  const mixed = playing('1C5', 2)(playing('1C5-PC')(plainDeck('pc_fotr_block')));
  for (const [code, id] of [
    ['pc_fotr_block', '1C5-PC'],
    ['fotr_block', '1C5'],
  ]) {
    const mended = withVersionsFor(formatOf(code), mixed, cards);
    expect(mended.entries).toContainEqual(entry(id, 3));
    expect(rules(code, [], mended)).toEqual([]);
  }
});
