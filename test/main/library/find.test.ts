import { expect, test } from 'vitest';
import { bestMatches } from '#shared/core/ranking.ts';
import { fillLibrary } from '#test/support/items.ts';
import { openLibrary } from '#test/support/library.ts';

test('a whole title beats its start, the starts of its words, the detail, and the middle of a word', () => {
  const best = [
    ['Ring', ''],
    ['Ringwraith', ''],
    ['The One Ring', ''],
    ['Frodo', 'Ring-bearer'],
    ['Spring', ''],
  ].map(([title, detail]) => ({ title, detail }));
  expect(bestMatches('RÍNG', [{ title: 'Rain', detail: '' }, ...best.toReversed()], 9)).toEqual(best);
});

test.each([
  ['eowyn lady of rohan', 'Éowyn, Lady of Rohan', ['card', '4C270']],
  ['1r1t', "The One Ring, Isildur's Bane", ['card', '1R1T']],
  ['keeper of bees', 'Púca, Keeper of Bees', ['card', '20R7']],
  ['village', 'Village', ['dominion', 'card', 'village']],
  ['heron marsh', 'Heron', ['birds', 'card', '~007\tHeron\tMarsh\t7']],
])('“%s” finds %s first', async (query, title, path) => {
  const library = await openLibrary({ starter: true });
  await fillLibrary(library);
  expect((await library.call('library:find', { query }))[0]).toMatchObject({
    title,
    action: { route: { path } },
  });
});

test('a starter is found as a deck to make, and a card says which decks hold it', async () => {
  const { call } = await openLibrary();
  const [{ action }] = await call('library:find', { query: 'aragorn starter fellowship' });
  await call(action.call, action.input);
  expect(await call('deck-list:holding', { cardIds: ['1P365', '1R1'] })).toMatchObject([
    { name: 'Aragorn starter' },
  ]);
  expect(await call('deck-list:holding', { cardIds: ['1R1'] })).toEqual([]);
});
