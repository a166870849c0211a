import { expect, test } from 'vitest';
import { selectionsOf } from '#shared/randomizer/draw.ts';
import { assembleGame } from '#shared/randomizer/game.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { comparePrices } from '#shared/randomizer/sort.ts';
import { source } from '#test/support/files.ts';
import { expansionXml, gameXml, ORCHARD } from '#test/support/samples.ts';
import { request } from './games.ts';

const assemble = (texts, locale) =>
  assembleGame(
    texts.map((text) => readGameFile(source(text)).value),
    locale,
  );
const orchard = assemble(Object.values(ORCHARD), 'en');

test('a card in two expansions is one card that counts for both', () => {
  expect(orchard.cards.filter(({ id }) => id === 'plum')).toMatchObject([
    { expansions: ['trees', 'bushes'] },
  ]);
  expect(selectionsOf(orchard, request(orchard, { owned: ['bushes'] })).possible).toBe(1n);
});

test('an expansion that a language lacks comes from the fallback, and shared cards keep the language', () => {
  const german = [
    gameXml({ language: 'de', title: 'Obstgarten' }),
    expansionXml('bushes', [['plum', 'Pflaume', 1]], { language: 'de', preference: 20 }),
  ];
  const game = assemble([...Object.values(ORCHARD), ...german], 'de_AT');
  expect(game).toMatchObject({
    title: 'Obstgarten',
    locale: 'de',
    expansions: [{ id: 'trees' }, { id: 'bushes' }],
  });
  expect(game.cards.map(({ title }) => title)).toEqual(['apple', 'pear', 'Pflaume']);
});

test('prices sort by their leading number, with ? and X last', () => {
  expect(['X', '10', '3+', '?', '3', '2P'].sort(comparePrices)).toEqual(['2P', '3', '3+', '10', '?', 'X']);
});
