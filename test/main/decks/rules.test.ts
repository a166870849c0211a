import { expect, test } from 'vitest';
import { asMagicHeadings } from '#shared/cards/import/lackey/magic.ts';
import { openWithGames } from './games.ts';

const rulesOf = ({ violations }) => violations.map(({ rule }) => rule);

test('Magic’s 60-card formats and Commander come with rules', async () => {
  const { check } = await openWithGames('magic');
  for (const [format, list, rules] of [
    ['modern', '4 Ember Fox\n56 Mountain\nSideboard\n15 Mountain', []],
    ['modern', '4 Ember Fox\n55 Mountain', ['deck-size']],
    ['modern', 'Commander\n1 Tide Caller\nDeck\n60 Mountain', ['zone-size']],
    ['modern', '60 Mountain\nSideboard\n16 Mountain', ['zone-size']],
    ['modern', '4 Ember Fox (FDN) 12\n56 Mountain\nSideboard\n1 Ember Fox (DSK) 7', ['copies']],
    ['modern', '60 Mountain\nMaybeboard\n9 Borrowed Hour', []],
    ['modern', '60 Mountain\n1 Borrowed Hour', ['banned']],
    ['standard', '60 Mountain\n1 Borrowed Hour', ['not-legal']],
    ['vintage', '60 Mountain\n1 Borrowed Hour', []],
    ['vintage', '60 Mountain\n2 Borrowed Hour', ['restricted']],
    ['Commander', 'Commander\n1 Tide Caller\nDeck\n1 Borrowed Hour', ['deck-size']],
    ['Commander', 'Commander\n1 Tide Caller\nDeck\n2 Borrowed Hour\n97 Mountain', ['copies', 'within']],
    ['Commander', 'Commander\n1 Ember Fox\nDeck\n99 Mountain', ['count']],
    ['Commander', '100 Mountain', ['zone-size']],
  ]) {
    const checked = await check(list, '--format', format, '--game', 'magic');
    expect([list, rulesOf(checked), checked.code]).toEqual([list, rules, rules.length > 0 ? 1 : 0]);
  }
});

test('Lackey’s plugin for Magic is known by its columns, and gets the rules and the search', async () => {
  const { check, cli } = await openWithGames('lackey');
  for (const [list, rules] of [
    ['4 Ember Fox\n56 Mountain', []],
    ['5 Ember Fox\n54 Mountain', ['deck-size', 'copies']],
  ])
    expect(rulesOf(await check(list, '--format', 'constructed', '--game', 'magic'))).toEqual(rules);
  const found = async (query) =>
    (await cli('cards', query, '--game', 'magic')).cards.map(({ title }) => title);
  expect(await found('c:green c:r mv=2 t:artifact maintype:creature')).toEqual(['Ember Fox']);
  expect(await found('maintype:land')).toEqual(['Mountain']);
});

test('Magic’s headings are known in any case and with spaces, and another game’s are not', () => {
  const headings = ['Name', 'actual set', 'COLOR', 'cost', 'Mana Value', 'type', 'power', 'toughness'];
  expect(asMagicHeadings(headings).join()).toBe('Name,ActualSet,Color,Cost,ManaValue,Type,Power,Toughness');
  expect(asMagicHeadings(headings.toSpliced(1, 1))).toBeNull();
});

test('Pokémon comes with rules', async () => {
  const { check } = await openWithGames('pokemon');
  for (const [list, rules] of [
    ['4 Sproutle\n4 Picnic Basket\n52 Grass Energy', []],
    ['4 Sproutle\n57 Grass Energy', ['deck-size']],
    ['5 Sproutle\n55 Grass Energy', ['copies']],
    ['4 Picnic Basket\n56 Grass Energy', ['count']],
  ])
    expect([list, rulesOf(await check(list))]).toEqual([list, rules]);
});

test('each kind of rule that the user writes holds, and is worded', async () => {
  const { check, call } = await openWithGames('orchard');
  const zones = ['Deck'];
  const bounds = (min, max) => ({ zones, min, max });
  for (const [change, legal, illegal, message] of [
    [
      { kind: 'size', ...bounds(2, 3) },
      '3 Pippin',
      '4 Pippin',
      'The draw deck has 4 cards, and may have at most 3.',
    ],
    [
      { kind: 'copies', max: 9, column: 'yield', except: '' },
      '2 Pippin\n9 Late Frost',
      '3 Pippin',
      'There are 3 cards titled Pippin; the limit is 2.',
    ],
    [
      { kind: 'copies', max: 1, column: '', except: 'kind:tree' },
      '5 Pippin',
      '2 Late Frost',
      'There are 2 cards titled Late Frost; the limit is 1.',
    ],
    [{ kind: 'banned', cards: ['late frost'] }, '1 Pippin', '1 Late Frost', 'Banned in Ours: Late Frost.'],
    [
      { kind: 'count', search: 'kind:tree', ...bounds(2, null) },
      '1 Pippin\n1 Old Quince',
      '1 Pippin\n1 Late Frost',
      'The draw deck has 1 card matching “kind:tree”, and needs at least 2.',
    ],
    [
      { kind: 'sum', column: 'price', ...bounds(null, 6) },
      '2 Pippin\n1 Old Quince',
      '2 Old Quince',
      'The draw deck has 8 in all under Price, and may have at most 6.',
    ],
    [
      { kind: 'equal', zones: ['Deck', 'Barn'] },
      '1 Pippin\nBarn:\n1 Pippin',
      '1 Pippin',
      'The sides must be equal, but there are 1 Deck and 0 Barn cards.',
    ],
    [{ sets: ['Spring'] }, '1 Pippin', '1 Late Frost', 'Not in the sets of Ours: Late Frost.'],
  ]) {
    const format = {
      code: 'ours',
      name: 'Ours',
      sets: change.sets ?? [],
      rules: change.kind ? [change] : [],
    };
    await call('builder:put-format', { cardGameId: 'orchard', format });
    const messagesOf = async (list) =>
      (await check(list, '--format', 'Ours', '--game', 'orchard')).violations.map((one) => one.message);
    expect([await messagesOf(legal), await messagesOf(illegal)]).toEqual([[], [message]]);
  }
});

test('a check says what it leaves out, and a change of rules can be undone', async () => {
  const { check, call } = await openWithGames('orchard');
  const unchecked = async () => (await check('1 Pippin', '--format', 'Spring only')).unchecked.join('; ');
  expect(await unchecked()).toMatch(
    /^the size of the deck; the number of copies; bans; what the cards themselves say/,
  );

  const rules = [
    { kind: 'size', zones: [], min: 1, max: null },
    { kind: 'banned', cards: ['Teapot'] },
    { kind: 'sum', zones: [], column: 'weight', min: null, max: 1 },
  ];
  const code = (await check('1 Pippin')).format;
  await call('builder:put-format', {
    cardGameId: 'orchard',
    format: { code, name: 'Spring only', sets: ['Spring'], rules },
  });
  expect(await unchecked()).toMatch(
    /^the number of copies; “Teapot”, which no card is called; one rule \(The game has no column “weight”\)/,
  );
  await call('journal:undo', { scope: 'deck-rules/orchard' });
  expect(await unchecked()).toMatch(/^the size of the deck/);
});
