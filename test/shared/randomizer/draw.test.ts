import { expect, test } from 'vitest';
import { seededRandom } from '#shared/core/random.ts';
import { drawReplacement, selectionsOf } from '#shared/randomizer/draw.ts';
import { assembleGame } from '#shared/randomizer/game.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { comparePrices } from '#shared/randomizer/sort.ts';
import { source } from '#test/support/files.ts';
import { expansionXml, gameXml, ORCHARD } from '#test/support/samples.ts';

const assemble = (texts, locale) =>
  assembleGame(
    texts.map((text) => readGameFile(source(text)).value),
    locale,
  );
const orchard = assemble(Object.values(ORCHARD), 'en');
const options = { expansions: [], size: 2, locked: [], banned: [] };

test('a card in two expansions is one card that counts for both', () => {
  expect(orchard.cards.filter(({ id }) => id === 'plum')).toMatchObject([
    { expansions: ['trees', 'bushes'] },
  ]);
  expect(selectionsOf(orchard, { ...options, expansions: ['bushes'] }).possible).toBe(1n);
});

test('every selection is as likely as any other, shared cards included', () => {
  const selections = selectionsOf(orchard, options);
  const tally = new Map();
  // A new seed for each draw, since that is how the app draws.
  for (let seed = 0; seed < 6000; seed++) {
    const key = selections
      .draw(seededRandom(seed))
      .map(({ id }) => id)
      .sort()
      .join();
    tally.set(key, (tally.get(key) ?? 0) + 1);
  }
  const chiSquare = [...tally.values()].reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  expect([selections.possible, tally.size]).toEqual([6n, 6]);
  expect(chiSquare).toBeLessThan(20.5); // The 99.9th percentile for five degrees of freedom.
});

test('locks and bans narrow the count and hold in the draw', () => {
  const selections = selectionsOf(orchard, { ...options, locked: ['pear'], banned: ['apple', 'plum'] });
  expect(selections.possible).toBe(1n);
  expect(selections.draw(seededRandom(1)).map(({ id }) => id)).toEqual(['pear', 'currant']);
});

test.each([{ size: 5 }, { locked: ['apple', 'pear', 'plum'] }, { locked: ['apple'], banned: ['apple'] }])(
  '%j allows no draw',
  (changes) => {
    const selections = selectionsOf(orchard, { ...options, ...changes });
    expect([selections.possible, selections.draw(seededRandom(1))]).toEqual([0n, null]);
  },
);

test('a replacement is never already on the table', () => {
  expect(drawReplacement(orchard, ['trees'], ['apple', 'plum'], seededRandom(1)).id).toBe('pear');
  expect(drawReplacement(orchard, ['bushes'], ['plum', 'currant'], seededRandom(1))).toBeNull();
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
