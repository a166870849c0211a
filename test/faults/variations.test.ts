// A sample of each format, saved in the ordinary ways, comes through the one door as the clean file does.
import { describe, expect, test } from 'vitest';
import { LACKEY_LIST } from '#test/main/cards/card-samples.ts';
import { COCKATRICE, ORCHARD_ROWS, SCRYFALL, tabbed } from '#test/main/cards/game-samples.ts';
import { resavings, textResavings } from '#test/support/arbitraries.ts';
import { openLibrary } from '#test/support/library.ts';
import { HANDS } from '#test/support/packages.ts';
import { dck, expansionXml, gameXml, modulePlist } from '#test/support/samples.ts';

function tableResavings(rows) {
  const join = (table, by = ',') =>
    table
      .map((row) => `${row.map((cell) => (String(cell).includes(by) ? `"${cell}"` : cell)).join(by)}\n`)
      .join('');
  const mapCells = (change) => rows.map((row) => row.map(change));
  const withDecimals = (ending) => mapCells((cell) => (typeof cell === 'number' ? cell + ending : cell));
  return [
    ...textResavings(join(rows)),
    ...Object.entries({
      semicolons: join(rows, ';'),
      tabs: join(rows, '\t'),
      'a title': `My cards\n\n${join(rows)}`,
      'empty rows': join(rows.flatMap((row) => [row, row.map(() => '')])),
      'reordered columns': join(rows.map((row) => row.toReversed())),
      'renamed columns': join(rows).replace('Count', 'Qty').replace('Name', 'Card name'),
      'a header in capitals': join(rows).replace(/.*/, (header) => header.toUpperCase()),
      'stray spaces': join(mapCells((cell) => ` ${cell} `)),
      'curly quotes': join(rows).replaceAll("'", '’'),
      '4.0 for 4': join(withDecimals('.0')),
      '4,0 for 4': join(withDecimals(',0'), ';'),
    }),
  ];
}

const LIST = "Frodo, Son of Drogo\n2x Éowyn, Lady of Rohan\n4x Saruman's Ambition\n3x Uruk-hai Armory\n";
const DEK = `<deck version="0.8">\n<superzone name="Deck">\n<card>\n<name>Éowyn, Lady of Rohan</name>\n</card>\n</superzone>\n</deck>\n`;
const METADATA = '{\n"gameName": "Café",\n"rulesheet": "règles.kif",\n"version": 3\n}\n';
const ROWS = [
  ['Count', 'Name', 'Foil'],
  [2, 'Éowyn, Lady of Rohan', 'yes'],
  [4, "Saruman's Ambition", 'no'],
];

const entriesOf = async ({ call }, { id }) => {
  const { entries, unplaced } = (await call('decks:get', { deckId: id })).deck;
  return [...entries.map((entry) => `${entry.quantity} ${entry.id}`), ...unplaced];
};

const cardsOf =
  (query) =>
  async ({ cli }, { id }) =>
    (await cli('cards', query, '--game', id)).cards.map(({ title }) => title);

const FORMATS = {
  'a.dck': {
    saved: resavings(dck(['4C270', 2, 'FellowShip', 'Éowyn'])),
    read: entriesOf,
    expected: ['2 4C270'],
  },
  'a.dek': { saved: resavings(DEK), read: entriesOf, expected: ['1 4C270'] },
  'a.txt': {
    saved: [
      ...textResavings(LIST),
      ['capitals', LIST.toUpperCase()],
      ['stray spaces', LIST.replaceAll(' ', '  ').replaceAll('\n', ' \n\n ')],
      ['curly quotes and dashes', LIST.replace("'", '’').replace('-', '–')],
    ],
    read: entriesOf,
    expected: ['1 1C290', '2 4C270', '4 1C133', '3 1C157'],
  },
  'deck.csv': {
    saved: tableResavings(ROWS.map((row) => row.slice(0, 2))),
    read: entriesOf,
    expected: ['2 4C270', '4 1C133'],
  },
  'collection.csv': {
    saved: tableResavings(ROWS),
    read: async ({ call }, { id }) => {
      const { held } = await call('collection:view', { collectionId: id });
      return Object.entries(held)
        .map(([cardId, { copies, detailed }]) => `${copies} ${cardId} ${detailed}`)
        .sort();
    },
    expected: ['2 4C270 2', '4 1C133 0'],
  },
  'card list.txt': {
    saved: textResavings(LACKEY_LIST),
    read: async ({ call }) => (await call('library:find', { query: '20R7' })).map(({ title }) => title),
    expected: ['Púca, Keeper of Bees'],
  },
  'carddata.txt': {
    saved: textResavings(tabbed(ORCHARD_ROWS).replace('Pippin', 'Pépin')),
    read: cardsOf('harvest price=1'),
    expected: ['Pépin'],
  },
  'card game.csv': {
    saved: tableResavings([
      ['Name', 'Cost', 'Text'],
      ['Pépin', 4, 'Grows, slowly.'],
      ['Frost', 2, 'Bites.'],
    ]),
    read: cardsOf('grows cost>3'),
    expected: ['Pépin'],
  },
  'scryfall.json': {
    saved: textResavings(SCRYFALL.replaceAll('—', '-').replace('"Tide Caller"', '"Marée"')),
    read: cardsOf('shanty'),
    expected: ['Marée'],
  },
  'cockatrice.xml': {
    saved: resavings(COCKATRICE.replace(/^.*\n/, '').replace('Tide Caller', 'Marée')),
    read: cardsOf('hum'),
    expected: ['Marée'],
  },
  'trees.xml': {
    beside: { 'in/__game.xml': gameXml() },
    saved: resavings(expansionXml('trees', [['007', 'Érable', '3+']])),
    read: async ({ call }, { id }) =>
      (await call('randomizer:cards', { gameId: id })).map((card) => [card.id, card.title, card.price]),
    expected: [['007', 'Érable', '3+']],
  },
  'a.plist': {
    saved: resavings(modulePlist([{ type: 'textbox', title: 'Blé' }])),
    read: async ({ call }, { id }) =>
      (await call('score:draft', { moduleId: id })).module.controls.map(({ title }) => title),
    expected: ['Blé'],
  },
  'hands/METADATA': {
    beside: { 'in/hands/règles.kif': HANDS },
    saved: [
      ...textResavings(METADATA),
      ['capitals', METADATA.replace('gameName', 'GAMENAME').replace('règles', 'RÈGLES')],
      ['curly quotes', METADATA.replace(/"(.*?)"/g, '“$1”')],
      ['a comment and a spare comma', METADATA.replace('3', '3, // Ours')],
      ['a number in quotes', METADATA.replace('3', '" 3.0"')],
    ],
    read: (_library, { title, detail }) => [title, detail],
    expected: ['Café', '2 players · version 3'],
  },
  'a.kif': {
    saved: textResavings(`; Été\n${HANDS.replaceAll('rock', 'fée')}`),
    read: async ({ cli }, { id }) => (await cli('play', 'trace', id)).moves,
    expected: [['(show paper)', '(show fée)']],
  },
};

describe.each(Object.entries(FORMATS))('%s', (name, { saved, beside, read, expected }) => {
  test.each(saved)('with %s', async (_how, content) => {
    const library = await openLibrary({ starter: true });
    library.write({ ...beside, [`in/${name}`]: content });
    const { imported, problems } = await library.import('in');
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(await read(library, imported[0])).toEqual(expected);
  });
});
