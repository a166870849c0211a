import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readFactTable } from '#shared/core/facts.ts';
import { CardNames } from '#shared/decks/files/card-names.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { checkDeck } from '#shared/decks/legality/check.ts';
import { findFormat, formatsOf } from '#shared/decks/legality/deck-formats.ts';
import { readLotrStarters } from '#shared/decks/lotr/starters.ts';
import { codes, fixture, source, textOf } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const read = (content, file = 'list.txt') => readDeckFile(source(content, file), cards);
const readFixture = (name) => read(fixture(`decks/${name}`), name);
const short = ({ value }) => [
  ...value.deck.entries.map(({ id, quantity }) => `${quantity} ${id}`),
  ...value.deck.unplaced.map(({ text, quantity }) => `unplaced ${quantity} ${text}`),
];
const table = (name) => fs.readFileSync(new URL(`../../../data/lotr/${name}`, import.meta.url), 'utf8');

test.each([
  ['gemp-page.html', '1 1C290|1 1C2|1 7U334|2 1R40-PC|4 7C303|2 5C108', 'Format: Movie Block (PC)'],
  ['gemp-forum.txt', '1 1C290|1 1C2|1 7U334|2 1R40-PC|4 1U178', ''],
  ['note-mid.txt', '1 1C290|1 1C2|4 1U94|2 1R89|4 1C110|4 1U178|4 1U181', 'swap in Armor against Uruks'],
  ['strategy-top.txt', '1 1C290|4 1U178|4 1U94', 'swarm with Moria'],
  ['site-numbers.txt', '1 1U320|1 1U327|1 1U340|1 1C346|1 1C349|1 1C351|1 1U94|1 1C92|1 1C110', ''],
  [
    'typed-list.txt',
    '1 1C290|2 4P364|2 4C117|2 1C299|1 1R313',
    'Bid low (one or two) and keep the fellowship small.',
  ],
])('%s is read as a person would read it', (name, lines, notes) => {
  const reading = readFixture(name);
  expect([short(reading).join('|'), reading.value.deck.notes]).toEqual([lines, notes]);
});

test.each([
  ['3 Athelas 1U94', ['3 1U94']],
  ['2x Aragorn - 1R89', ['2 1R89']],
  ['2x Athelas, 3x Armor', ['2 1U94', '3 1C92']],
  ['**Shadow**\n[url=https://example.org]4x Goblin Runner[/url]', ['4 1U178']],
  ['2x Athelas\nNotes:\nbid low\nand run\n3x Armor', ['2 1U94', '3 1C92']],
  ['Shadow\n4x Goblin Runner\nNote: swarm\n4x Goblin Sneek', ['4 1U178', '4 1U181']],
  ['Shadow\n4x Goblin Runner\nStrategy\nswarm\nFree Peoples\n2x Athelas', ['4 1U178', '2 1U94']],
  ['1. Athelas\n2. Armor', ['1 1U94', '2 1C92']],
  ['Moria Lake (4)', ['1 1C346']],
])('%j is %j', (text, lines) => {
  expect(short(read(text))).toEqual(lines);
});

test('a card under the closing notes stays there, with a word', () => {
  const reading = read('Shadow\n4x Goblin Runner\nNotes\nI may add\n2x Goblin Sneak');
  expect([short(reading), codes(reading)]).toEqual([['4 1U178'], ['warning card-in-notes:5']]);
});

test('every card that an unplaced line could mean is suggested', () => {
  const aragorns = cards.printings.filter(
    ({ id, originalId, title }) => title === 'Aragorn' && id === originalId,
  );
  expect(short(readFixture('rohan-paste.txt'))).toContain('unplaced 3 Aragorn');
  expect(new CardNames(cards).suggest('Aragorn', 4)).toEqual(aragorns);
});

test('a Quantity that is no number goes to the tray, and is saved back as it came', () => {
  const reading = readFixture('bad-quantity.dck');
  expect([short(reading), codes(reading)]).toEqual([
    ['4 1U178', 'unplaced 1 1U94'],
    ['warning bad-quantity:6'],
  ]);
  const edited = { ...reading.value, deck: { ...reading.value.deck, notes: 'changed' } };
  const { bytes } = writeDeckFile(edited, 'dck', cards, source(fixture('decks/bad-quantity.dck')).bytes);
  expect(textOf(bytes)).toContain('<Quantity>many</Quantity>');
});

test('Gemp’s text has only cards, and says what Gemp will make of them', () => {
  const { value } = read('Deck: Gondor Bowmen\nRing-bearer: 1C290\nMap: V2_74\n1x 13R156\nNote: Athelas');
  const { bytes, problems } = writeDeckFile(value, 'gemp', cards);
  expect(textOf(bytes)).toMatch(/^Ring-bearer: Frodo.*\nMap: \w/s);
  expect(textOf(bytes)).not.toMatch(/Bowmen|Athelas/);
  expect(problems).toMatchObject([
    { code: 'left-out', message: expect.stringContaining('name and notes') },
    { code: 'second-ring-bearer', message: expect.stringContaining('Sam, Bearer of Great Need') },
  ]);
});

test('the cards that Gemp spells otherwise are written its way, and read back', () => {
  const marked = readFactTable(table('cards.tsv')).filter((row) => /Gemp (sub)?title/.test(row('note')));
  expect(marked).toHaveLength(5);
  for (const row of marked) {
    const { bytes } = writeDeckFile(read(`2x ${row('id')}`).value, 'gemp', cards);
    expect(textOf(bytes)).toContain(`${/title: (.*)/.exec(row('note'))[1]}\n`);
    expect(short(read(bytes))).toEqual([`2 ${row('id')}`]);
  }
});

test('every starter has a whole site path', () => {
  const anyBlock = findFormat(formatsOf(cards), 'multipath');
  const faults = readLotrStarters(table('starter-decks.tsv'), cards).flatMap(({ id, deck }) =>
    checkDeck(deck, anyBlock, cards)
      .filter(({ rule }) => /site|shadow-numbers/.test(rule))
      .map(({ rule }) => `${id}: ${rule}`),
  );
  expect(faults).toEqual([]);
});
