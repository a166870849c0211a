import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_DECK, fingerprint } from '#shared/decks/deck.ts';
import { applyEdit } from '#shared/decks/edit.ts';
import { CardNames } from '#shared/decks/files/card-names.ts';
import { writeDeckPage } from '#shared/decks/files/print.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { targetsFor } from '#shared/decks/files/targets.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { LOTR_LAYOUT } from '#shared/decks/lotr/layout.ts';
import { phrase } from '#test/support/arbitraries.ts';
import { codes, fixture, source } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const { homeZone } = LOTR_LAYOUT;
const read = (content, file = 'list.txt') => readDeckFile(source(content, file), cards);
const short = ({ value }) => [
  ...value.deck.entries.map(({ zone, id, quantity }) => `${zone} ${quantity} ${id}`),
  ...value.deck.unplaced.map(({ text, quantity }) => `unplaced ${quantity} ${text}`),
];
const convert = (deck, target) => {
  const { bytes, problems } = writeDeckFile({ name: 'Rangers', deck }, target, cards);
  const back = read(bytes, 'unnamed').value.deck;
  // Gemp's text leaves the notes out, and always says so; see the test of that.
  const notes = target === 'gemp' ? deck.notes : back.notes;
  return { deck: { ...back, notes }, problems: problems.filter(({ code }) => code === 'not-in-format') };
};
const deckOf = (lines, notes = '') =>
  lines.reduce(
    (deck, [id, copies = 1, zone = homeZone(cards.get(id))]) =>
      applyEdit(deck, { kind: 'add', zone, id, copies }, cards),
    { ...EMPTY_DECK, notes },
  );

describe('converting', () => {
  const targets = targetsFor('lotr');
  const rangers = read(fixture('rangers.dck')).value.deck;

  test.each(targets.flatMap((first) => targets.map((second) => [first, second])))(
    '%s to %s keeps an ordinary deck whole',
    (first, second) => {
      const once = convert(rangers, first);
      const twice = convert(once.deck, second);
      expect([fingerprint(twice.deck), once.problems, twice.problems]).toEqual([
        fingerprint(rangers),
        [],
        [],
      ]);
    },
  );

  const versions = [...new Set(cards.printings.flatMap((card) => cards.versionsOf(card)))];
  const anyDeck = fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(...versions.map(({ id }) => id)), fc.integer({ min: 1, max: 12 })), {
        maxLength: 30,
      }),
      fc.array(phrase, { maxLength: 3 }),
    )
    .map(([lines, notes]) => deckOf([['1C290', 1, 'ring-bearer'], ...lines], notes.join('\n')));

  test.each(['text', 'csv'])('%s holds any deck', (target) => {
    fc.assert(
      fc.property(anyDeck, (deck) => {
        const back = convert(deck, target);
        expect([fingerprint(back.deck), back.problems]).toEqual([fingerprint(deck), []]);
      }),
    );
  });

  test.each(['dck', 'dek', 'gemp'])('%s either holds a deck or says what it lost', (target) => {
    fc.assert(
      fc.property(anyDeck, (deck) => {
        const back = convert(deck, target);
        expect(back.problems.length === 0).toBe(fingerprint(back.deck) === fingerprint(deck));
      }),
    );
  });

  test('a loss is named', () => {
    const unplaced = [{ id: null, text: 'Tom', quantity: 2, section: '', reason: '' }];
    const deck = { ...deckOf([['1C290', 1, 'ring-bearer'], ['V2_74'], ['1R89T', 2]]), unplaced };
    expect(
      convert(deck, 'gemp').problems.map(({ message }) =>
        /printing.*1R89T|unplaced lines: Tom/.exec(message)?.[0].slice(0, 8),
      ),
    ).toEqual(['printing', 'unplaced']);
    for (const target of ['dck', 'text', 'csv'])
      expect(convert(deck, target).deck.unplaced).toMatchObject([{ text: 'Tom', quantity: 2 }]);
  });
});

describe('typed lists', () => {
  test.each([
    '2x Athelas',
    '2 x athelas',
    'x2 Athelas',
    '2 Athelas',
    'Athelas x2',
    'Athelas (2)',
    'Athelas 2',
    '- 2× Athelas',
    '2 1U94',
    '\t2  ·Athelas (FoTR) ',
  ])('%j is two Athelas', (line) => {
    const reading = read(line);
    expect([short(reading), reading.problems]).toEqual([['free-peoples 2 1U94'], []]);
  });

  test.each(['4. Moria Lake', '4 - Moria Lake', 'Sites\n4 Moria Lake', 'Site 4: Moria Lake'])(
    'in %j the 4 is no count',
    (text) => {
      expect(short(read(text))).toEqual(['site 1 1C346']);
    },
  );

  test('one copy of the first card that can bear the Ring does', () => {
    expect(short(read('2 Frodo, Son of Drogo\n1 The One Ring, The Ruling Ring'))).toEqual([
      'ring-bearer 1 1C290',
      'free-peoples 1 1C290',
      'ring 1 1C2',
    ]);
  });

  test('a shared site name follows the other sites, and stays unplaced without them', () => {
    expect(short(read('Sites:\nAnduin Banks\nMoria Lake'))).toEqual(['site 1 1C356', 'site 1 1C346']);
    expect(short(read('Sites:\nAnduin Banks\nDunharrow Plateau'))[0]).toBe('site 1 7U341');
    expect(short(read('Sites:\nAnduin Banks\n2x Gandalf, The Grey Pilgrim (13R33)'))).toContain(
      'unplaced 1 Anduin Banks',
    );
  });

  test('a missing subtitle is settled only where one card fits', () => {
    const reading = read('1x Bill Ferny\n2x Aragorn\n2x Black Breath');
    expect(short(reading)).toEqual(['shadow 1 2R75', 'shadow 2 1U207', 'unplaced 2 Aragorn']);
    expect(codes(reading)).toEqual(['warning settled:1', 'warning unplaced:2']);
  });

  test('a plain misspelling is corrected with a warning, and anything else is kept with suggestions', () => {
    const reading = read('3x Sleep Caladhras\n1x Swordsman of the South');
    expect([short(reading), codes(reading)]).toEqual([
      ['free-peoples 3 1C84', 'unplaced 1 Swordsman of the South'],
      ['warning corrected:1', 'warning unplaced:2'],
    ]);
    expect(new CardNames(cards).suggest('Legolas, Green', 4).map(({ id }) => id)).toContain('1R50');
  });

  test('remarks, comments and notes are kept, and headings are no cards', () => {
    const { value } = read(
      'Deck: Mine\n# tuned\nFree Peoples (3):\nAllies (1)\nAthelas x2 (or Armor x4)\n\nNotes\n2x is enough',
    );
    expect(value).toMatchObject({
      name: 'Mine',
      deck: { notes: 'tuned\n2x is enough\nAthelas: or Armor x4', entries: [{ quantity: 2 }], unplaced: [] },
    });
  });

  test('a second Ring and a site listed twice are unplaced', () => {
    expect(short(read('The One Ring, The Ruling Ring\nThe One Ring, Isildur’s Bane\n2x Moria Lake'))).toEqual(
      ['ring 1 1C2', 'site 1 1C346', 'unplaced 1 The One Ring, Isildur’s Bane', 'unplaced 1 Moria Lake'],
    );
  });

  test('a list past the limit is refused before its names are looked up', () => {
    expect(codes(read('1x Athelas\n'.repeat(100_001)))).toEqual(['error limit']);
  });

  test('text that names no card is no deck', () => {
    expect(codes(read('2 eggs\n1 onion'))).toEqual(['error not-a-deck']);
  });
});

test('Gemp’s stored string gives Tengwar, foils, errata and aliases', () => {
  expect(short(read('1_290|1_1T*|1_320|1_94,51_5,1_94*,1_366,77_1|102_74'))).toEqual([
    'ring-bearer 1 1C290',
    'ring 1 1R1T',
    'site 1 1U320',
    'free-peoples 2 1U94',
    'free-peoples 1 1C5-PC',
    'free-peoples 1 1C298',
    'map 1 V2_74',
    'unplaced 1 77_1',
  ]);
});

test('Gemp’s page is read from its HTML', () => {
  const card = (name) =>
    `<span class="tooltip">${name}<span><img src="LOTR-EN01S290.0_card.jpg"></span></span><br/>`;
  const html = `<html><style>b{}</style><body><h1>Sam &amp; I</h1><h2>Format: Movie</h2><b>Ring-bearer:</b> ${card('Frodo, Son of Drogo')}<b>Free Peoples Draw Deck:</b><br/>2x ${card('Cleaving Blow (Errata)')}</body></html>`;
  expect([read(html).value.name, short(read(html))]).toEqual([
    'Sam & I',
    ['ring-bearer 1 1C290', 'free-peoples 2 1C5-PC'],
  ]);
});

test.each([
  'Card;Qty\nAthelas;2,0\n',
  'My deck\n\nID,Name\n01094,Athelas\n1094,Athelas\n',
  'Count\tTitle\tSubtitle\n2x\tAthelas\t\n',
])('the table %j is two Athelas', (text) => {
  expect(short(read(text, 'deck.csv'))).toEqual(['free-peoples 2 1U94']);
});

test('a count that is no number costs only its line', () => {
  const reading = read('Name,Quantity\nAthelas,two\nArmor,2');
  expect([short(reading), codes(reading)]).toEqual([
    ['free-peoples 2 1C92', 'unplaced 1 Athelas'],
    ['warning unplaced:2'],
  ]);
});

test('markup in a name or a note is printed as text', () => {
  const page = writeDeckPage({ name: '<script>', deck: deckOf([['1U94', 2]], '<img src=x>') }, cards);
  expect(page).toMatch(/&lt;script&gt;.*Athelas.*&lt;img/s);
  expect(page).not.toMatch(/<script|<img/);
});
