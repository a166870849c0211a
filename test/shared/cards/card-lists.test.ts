import { expect, test } from 'vitest';
import { readCardList } from '#shared/cards/lotr/lists/read.ts';
import { GEMP_LIST, LACKEY_LIST, lackeyList } from '#test/main/cards/card-samples.ts';
import { codes, source } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const read = (content) => readCardList(source(content), cards);

test('a Lackey-style list brings text, and the cards and sets that we lack', () => {
  expect(read(LACKEY_LIST)).toMatchObject({
    problems: [],
    value: {
      texts: [
        ['1R89', { text: 'Sample text: juggle three turnips.', lore: '"Sample lore," it begins' }],
        ['20R7', { text: 'Sample text: count the hives.' }],
      ],
      cards: [
        {
          id: '20R7',
          title: 'Púca',
          subtitle: 'Keeper of Bees',
          titleKey: 'puca',
          unique: true,
          side: 'Free Peoples',
          type: 'Companion',
          race: 'Bear',
          twilight: 3,
          resistance: null,
          signet: 'Gandalf',
        },
      ],
      sets: [{ id: '20', name: 'The Orchard' }],
    },
  });
});

test.each([',', ';', '\t'])('it reads the same after a spreadsheet has saved it with %j', (separator) => {
  const quoted = LACKEY_LIST.trimEnd()
    .split('\n')
    .map((line) =>
      line
        .split('\t')
        .map((cell) => `"${cell.replaceAll('"', '""')}"`)
        .join(separator),
    );
  expect(read(`\ufeff${quoted.join('\r\n')}`)).toEqual(read(LACKEY_LIST));
});

test('a row that lacks a cell among its stats still gives its text', () => {
  const list = lackeyList([
    { Name: 'Ring', Imagefile: 'LOTR07002', Unique: 'R', Rarity: '2', Notes: 'Lore', Lore: 'Text' },
  ]);
  expect(read(list).value.texts).toEqual([['7R2', { text: 'Text', lore: 'Lore' }]]);
});

test('a Gemp file brings text with its emphasis and no other markup, also for errata, and new cards', () => {
  expect(read(GEMP_LIST)).toMatchObject({
    problems: [],
    value: {
      texts: [
        ['1R89', { text: '<b>Sample:</b> peel a turnip.\nThen another.' }],
        ['1C5-PC', {}],
        ['V4_3', {}],
      ],
      cards: [{ id: 'V4_3', set: 'V4', type: 'Site', block: 'Shadows', keywords: ['Dwelling', 'Damage +1'] }],
    },
  });
});

test('what is left out is named', () => {
  const reading = read(
    lackeyList([
      { Name: 'Kept', Imagefile: 'LOTR01089', Text: 'Text' },
      { Name: 'No id', Text: 'Text' },
      { Name: 'No type', Imagefile: 'LOTR20001' },
      { Name: 'No side', Imagefile: 'LOTR20002', Type: 'Minion' },
      { Name: 'Online only (D)', Imagefile: 'LOTR00D04', Type: 'Site' },
    ]),
  );
  expect(codes(reading)).toEqual([
    'warning not-for-play',
    'warning skipped-card:3',
    'warning skipped-card:4',
    'warning skipped-card:5',
  ]);
  expect(reading.value.cards).toEqual([]);
});

test.each([
  ['', 'error bad-card-list'],
  ['Name\tCount\nAragorn\t2', 'error bad-card-list'],
  [lackeyList([]), 'error bad-card-list'],
  ['{\n1_89: {\ntitle: "Cut', 'error bad-card-list:3'],
  [`{ 1_89: { a: ${'['.repeat(100_000)}`, 'error limit'],
  [`{ 1_89: { a: ${'['.repeat(99)}${']'.repeat(99)} } }`, 'error limit'],
])('bad list %# is refused', (content, code) => {
  expect([read(content).value, codes(read(content))]).toEqual([null, [code]]);
});
