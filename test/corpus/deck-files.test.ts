import fs from 'node:fs';
import { expect, test } from 'vitest';
import { decodeText } from '#shared/core/text.ts';
import { openLibrary } from '#test/support/library.ts';
import { corpusFiles } from './corpus.ts';

const linesOf = (file) =>
  decodeText(fs.readFileSync(file))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Imports a file as a user would, and returns its cards. */
async function importDeck(file) {
  const library = await openLibrary();
  const { imported, problems } = await library.import(file);
  expect(imported).toMatchObject([{ kind: 'decks' }]);
  const { cards } = await library.cli('deck', 'show', imported[0].id);
  return {
    library,
    cards,
    problems,
    copies: total(cards.map(({ quantity }) => quantity)),
    unplaced: cards.filter(({ zone }) => zone === 'unplaced').map(({ name }) => name),
  };
}

test.each(corpusFiles('lotr/gccg'))('%s has every copy placed', async (file) => {
  const { cards, copies, unplaced } = await importDeck(file);
  expect([copies, unplaced]).toEqual([total(linesOf(file).map((line) => parseInt(line, 10) || 0)), []]);
  expect(cards.slice(0, 2).map(({ zone }) => zone)).toEqual(['ring-bearer', 'ring']);
});

test.each(corpusFiles('lotr/gemp-text'))(
  '%s has every copy placed, and is legal in King Standard',
  async (file) => {
    const { library, copies, problems } = await importDeck(file);
    expect([copies, problems]).toEqual([
      11 + total(linesOf(file).map((line) => parseInt(line, 10) || 0)),
      [],
    ]);
    expect(await library.cli('deck', 'check', file, '--format', 'rotk_sta')).toMatchObject({ legal: true });
  },
);

test.each(corpusFiles('lotr/typed-text'))('%s has a card for each line that is no heading', async (file) => {
  const { cards, unplaced } = await importDeck(file);
  const heading =
    /^(starting|site path|adventure|free peoples|shadow( side)? \(|companions|possessions|allies|events|minions|artifacts|conditions)/i;
  expect(cards).toHaveLength(linesOf(file).filter((line) => !heading.test(line)).length);
  // One writer blends two sites into a name that could be either.
  expect(unplaced).toEqual(file.endsWith('2040.txt') ? ['Estermet Plains'] : []);
  expect(cards.filter(({ zone }) => zone === 'site')).toHaveLength(9 - unplaced.length);
});

test.each([
  ['lotr/lackey', (text) => text.match(/<card>/g).length, []],
  ['lotr/csv', (text) => text.trim().split('\n').length - 1, []],
  ['lotr/gemp-string', (text) => text.match(/\d+_\d+/g).length, ['100_4']],
])('%s has every copy accounted for', async (folder, countCopies, notPlaced) => {
  for (const file of corpusFiles(folder)) {
    expect(await importDeck(file)).toMatchObject({
      copies: countCopies(fs.readFileSync(file, 'utf8')),
      unplaced: notPlaced,
    });
  }
});
