import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldWords } from '#shared/core/fold.ts';
import { fullName } from '#shared/cards/card.ts';
import { LotrGame } from '#shared/cards/lotr/game.ts';
import { CardSearch } from '#shared/cards/search/card-search.ts';
import { filterFields } from '#shared/cards/search/fields.ts';
import { formatTerm } from '#shared/cards/search/query.ts';
import { codes } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const search = new CardSearch(cards);
const find = (query, options) => search.find(query, options).cards.map(({ id }) => id);
const where = (holds) => cards.printings.filter(holds).map(({ id }) => id);
const has = (value, holds) => value !== null && holds(value);

test.each([
  ['', () => true],
  [
    'culture:gondor type:companion cost<=3 -keyword:ranger set:1-3',
    (c) =>
      c.culture === 'Gondor' &&
      c.type === 'Companion' &&
      c.twilight <= 3 &&
      !c.keywords.includes('Ranger') &&
      ['1', '2', '3'].includes(c.set),
  ],
  ['race:elf OR race:dwarf cost:2', (c) => c.race === 'Elf' || (c.race === 'Dwarf' && c.twilight === 2)],
  ['(race:elf OR race:dwarf) cost=2', (c) => ['Elf', 'Dwarf'].includes(c.race) && c.twilight === 2],
  [
    'type:ally -(race:elf,hobbit OR strength>3)',
    (c) => c.type === 'Ally' && !['Elf', 'Hobbit'].includes(c.race) && !(c.strength > 3),
  ],
  ['CULTURE:Uruk-Hai', (c) => c.culture === 'Uruk-hai'],
  ['race:nazgul vitality:>=4', (c) => c.race === 'Nazgûl' && c.vitality >= 4],
  ['race:troll', (c) => c.race === 'Troll'],
  ['c:gon t:comp', (c) => c.culture === 'Gondor' && c.type === 'Companion'],
  ['side:fp', (c) => c.side === 'Free Peoples'],
  ['side:“free peoples”', (c) => c.side === 'Free Peoples'],
  ['keyword:damage', (c) => c.keywords.some((word) => word.startsWith('Damage'))],
  ['keyword:"damage +2"', (c) => c.keywords.includes('Damage +2')],
  ['rarity:r', (c) => c.rarity === 'R'],
  ['rarity:R+', (c) => c.rarity === 'R+'],
  ['strength<0', (c) => has(c.strength, (n) => n < 0)],
  ['strength:-1', (c) => c.strength === -1],
  ['cost:0', (c) => c.twilight === 0],
  ['cost:2–4', (c) => has(c.twilight, (n) => n >= 2 && n <= 4)],
  ['type:minion cost!=3', (c) => c.type === 'Minion' && c.twilight !== 3],
  ['set:1', (c) => c.set === '1'],
  ['set:fotr,"mines of moria"', (c) => ['1', '2'].includes(c.set)],
  ['set:"elf-lords"', (c) => c.set === '3'],
  ['set:19-v1', (c) => ['19', 'V0', 'V1'].includes(c.set)],
  ['set<2', (c) => ['0', '1'].includes(c.set)],
  ['block:towers', (c) => ['4', '5', '6'].includes(c.set)],
  ['path:king site:9', (c) => c.block === 'King' && c.siteNumber === 9],
  ['is:ring-bearer', (c) => c.ringBearer],
  ['name:"white hand"', (c) => /white hand/i.test(fullName(c))],
  ['1R89 OR 1R1', (c) => ['1R89', '1R1'].includes(c.id)],
  // As they stand while they are being typed:
  ['race:ent culture:', (c) => c.race === 'Ent'],
  ['race:ent -culture:', (c) => c.race === 'Ent'],
  ['(race:ent OR', (c) => c.race === 'Ent'],
  ['race:ent -', (c) => c.race === 'Ent'],
  ['class:"hand we', (c) => c.itemClass.includes('Hand weapon')],
])('%s', (query, holds) => {
  expect(where(holds).length).toBeGreaterThan(0);
  expect(find(query).sort()).toEqual(where(holds).sort());
});

test('case, accents and the kind of apostrophe make no difference', () => {
  expect(find('ULAIRE enquea lieutenant')).toContain('1U231');
  expect(find('king’s tent')).toEqual(find("King's Tent"));
  expect(find('kings tent')).toContain('7U335');
});

test('every card is found by its own name, and every printing by its id', () => {
  const lost = cards.printings.filter(
    (card) => !find(fullName(card)).includes(card.id) || find(card.id).join() !== card.id,
  );
  expect(lost.map(fullName)).toEqual([]);
});

test.each([
  ['1 r 089', ['1R89']],
  ['1_89', ['1R89']],
  ['15c60', ['15C60D', '15C60E', '15C60G']],
  ['1C5-PC', ['1C5']],
])('the number %s', (query, ids) => expect(find(query)).toEqual(ids));

test('words find what a plain scan finds', () => {
  const wordsOf = new Map(
    cards.printings.map((c) => [
      c,
      foldWords([fullName(c), c.id, c.culture, c.type, c.race, c.itemClass, ...c.keywords].join(' ')),
    ]),
  );
  const vocabulary = [...new Set([...wordsOf.values()].flat())].filter((word) => !/\d/.test(word));
  const beginning = fc
    .tuple(fc.constantFrom(...vocabulary), fc.integer({ min: 1, max: 4 }))
    .map(([word, length]) => word.slice(0, length));
  fc.assert(
    fc.property(fc.array(beginning, { minLength: 1, maxLength: 2 }), (typed) => {
      const expected = where((card) =>
        typed.every((part) => wordsOf.get(card).some((word) => word.startsWith(part))),
      );
      expect(find(typed.join(' ')).sort()).toEqual(expected.sort());
    }),
  );
});

test('each value of each filter finds exactly the cards that have it', () => {
  for (const facet of filterFields(cards)) {
    for (const value of search.valuesOf(facet)) {
      const expected = where((card) => cards.values(card, facet).includes(value));
      expect([value, find(formatTerm(facet.key, [value])).sort()]).toEqual([value, expected.sort()]);
    }
  }
});

test('any text is a query', () => {
  const piece = fc.constantFrom(
    '(',
    ')',
    '-',
    '"',
    ' ',
    'OR',
    'cost',
    'set',
    'constructor',
    ':',
    '<',
    '=',
    ',',
    '1',
    'é',
    'owned',
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 30 }),
      (pieces) => search.find(pieces.join('')).printings <= 3720,
    ),
  );
  expect(find(`${'('.repeat(1990)}1R89`)).toEqual(['1R89']);
  for (const tooLong of ['owned '.repeat(400), `${'('.repeat(50_000)}1R89`])
    expect(search.find(tooLong)).toMatchObject({ cards: [], problems: [{ code: 'limit' }] });
});

test('a format gives the cards that are played in it', () => {
  const movie = find('format:movie');
  expect(movie).toEqual(expect.arrayContaining(['1R89', '7U335']));
  // Banned, banned as a promo, of a later set, and a site of another path.
  expect(['1R40', '0P2', '11R54', '1U324'].filter((id) => movie.includes(id))).toEqual([]);
  expect(find('format:"king block" hobbit sword')).toContain('1C299');
});

test('owned asks for the printing, and a count for all printings together', () => {
  const owned = { '0P2': 1, '3U106': 2, '1R89': 1 };
  expect(find('owned', { owned })).toEqual(['1R89', '3U106', '0P2']);
  expect(find('owned>=3', { owned, grouped: true })).toEqual(['3U106']);
  expect(find('owned:0', { owned, grouped: true })).toHaveLength(3323);
});

test('grouped, each card comes once, as the first printing that matches', () => {
  expect(search.find('', { grouped: true })).toMatchObject({ cards: { length: 3325 }, printings: 3720 });
  expect(find('bill the pony set:0-3', { grouped: true })).toEqual(['3U106']);
  expect(find('bill the pony', { grouped: true, within: 'set:0' })).toEqual(['0P2']);
});

test('names come before facts, unless an order is asked for', () => {
  const titles = search
    .find('ranger')
    .cards.map((card) => (card.title.startsWith('Ranger') ? 0 : /ranger/i.test(fullName(card)) ? 1 : 2));
  expect([titles, new Set(titles).size]).toEqual([titles.toSorted(), 3]);
  const costs = search.find('ranger sort:cost').cards.map(({ twilight }) => twilight);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
});

test.each([
  ['aragron ranger', 'aragorn ranger'],
  ['Galadrial type:ally', 'galadriel type:ally'],
  ['witchking', 'witch king'],
  ['culture:gondr', 'culture:gondor'],
  ['cultrue:gondor', 'culture:gondor'],
])('%s suggests %s', (query, suggestion) => {
  expect(search.find(query)).toMatchObject({ cards: [], suggestions: expect.arrayContaining([suggestion]) });
});

test.each([
  ['colour:red', 'error bad-query'],
  ['cost:cheap', 'error bad-query'],
  ['culture>gondor', 'error bad-query'],
  ['culture:klingon', 'warning unknown-value'],
  ['set:99', 'warning unknown-value'],
  ['format:legacy', 'warning unknown-value'],
  ['text:exert', 'warning no-card-text'],
])('%s finds nothing, and says why', (query, code) => {
  expect([find(query), codes(search.find(query))]).toEqual([[], [code]]);
});

test('added text is searched in every printing, and lore only when asked for', () => {
  const texts = new Map([['3U106', { text: 'Juggle three turnips.', lore: 'A parsnip.' }]]);
  const ids = (query) =>
    new CardSearch(new LotrGame(cards.cards, cards.sets, () => texts)).find(query).cards.map(({ id }) => id);
  expect(ids('turnip')).toEqual(['3U106', '0P2']);
  expect([ids('"three turnips"').length, ids('"turnips three"'), ids('name:turnip')]).toEqual([2, [], []]);
  expect([ids('parsnip'), ids('lore:parsnip').length]).toEqual([[], 2]);
});
