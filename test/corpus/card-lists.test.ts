import fs from 'node:fs';
import { expect, test } from 'vitest';
import { digest } from '#main/core/files.ts';
import { textSource } from '#main/cards/lotr/addresses.ts';
import { readCardList } from '#shared/cards/lotr/lists/read.ts';
import { LotrGame } from '#shared/cards/lotr/game.ts';
import { plainText } from '#shared/cards/markup.ts';
import { codes } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';
import { corpusFiles } from './corpus.ts';

const cards = lotrCards();
const bytesOf = (name) => fs.readFileSync(corpusFiles('lotr/card-lists').find((file) => file.endsWith(name)));
const read = (file, known = cards) => readCardList({ file, bytes: bytesOf(file) }, known);

test('Get card text expects the corpus’s list', () => {
  expect(digest(bytesOf('CardData.csv'))).toBe(textSource().sha256);
});

test.each([
  ['CardData.csv', 3430, ['warning not-for-play']],
  ['set01-Shire.hjson', 35, []],
  ['set11-Sites.hjson', 40, []],
  ['V2-Maps.hjson', 3, []],
])('%s has text for cards that we know, and no others', (file, atLeast, problems) => {
  const reading = read(file);
  expect([codes(reading), reading.value.cards]).toEqual([problems, []]);
  expect(reading.value.texts.length).toBeGreaterThanOrEqual(atLeast);
  expect(reading.value.texts.filter(([, { text }]) => /<\w|&\w+;/.test(plainText(text)))).toEqual([]);
});

test.each([
  ['CardData.csv', '8'],
  ['set01-Shire.hjson', '1'],
  ['set11-Sites.hjson', '11'],
])('were its set new, %s would bring the facts that we ship', (file, set) => {
  const others = new LotrGame(
    cards.printings.filter((card) => card.set !== set),
    cards.sets,
  );
  const facts = ({ side, culture, type, vitality, block, unique }) => ({
    side,
    culture,
    type,
    vitality,
    block,
    unique,
  });
  const added = read(file, others).value.cards;
  expect(added.length).toBeGreaterThan(30);
  expect(added.map(facts)).toEqual(added.map(({ id }) => facts(cards.get(id))));
});
