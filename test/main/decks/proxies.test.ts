import { expect, test } from 'vitest';
import { PICTURE } from '#test/main/cards/card-samples.ts';
import { ORCHARD_ROWS, orchardPlugin } from '#test/main/cards/game-samples.ts';
import { openLibrary } from '#test/support/library.ts';
import { MARKUP } from '#test/support/samples.ts';

test('proxies fill sheets of nine, from a picture where there is one and else from text', async () => {
  const library = await openLibrary();
  const rows = ORCHARD_ROWS.with(2, ORCHARD_ROWS[2].with(0, MARKUP));
  // A PNG states its width here.
  const wide = Buffer.from(PICTURE).fill(2, 19, 20);
  library.write({
    ...orchardPlugin({ rows }),
    'orchard/sets/setimages/Spring/sp1.png': wide,
    'Trees.txt': `8\tPippin\n2\t${MARKUP}\n`,
  });
  await library.import('orchard');
  await library.import('Trees.txt');
  const { entries: cards } = (await library.call('decks:get', { deckId: 'trees' })).deck;
  const print = async (options) => {
    await library.call('builder:print-proxies', {
      deckId: 'trees',
      cards,
      paper: 'a4',
      usesPictures: true,
      ...options,
    });
    return library.desk.printed.at(-1);
  };
  const countsIn = (page) =>
    ['<section', '<article', '<img', 'at dusk'].map((part) => page.split(part).length - 1);

  expect(countsIn(await print())).toEqual([2, 10, 8, 2]);
  expect(await print()).toContain('class="wide"');
  const plain = await print({ usesPictures: false, paper: 'letter' });
  expect(countsIn(plain)).toEqual([2, 10, 0, 2]);
  expect(plain).toContain('size: 215.9mm 279.4mm');
  await expect(print({ cards: [{ ...cards[0], quantity: 1001 }] })).rejects.toThrow('At most 1,000');
});
