import { expect, test } from 'vitest';
import { openLibrary } from '../support/library.ts';
import { corpusFiles } from './corpus.ts';

test('a hobby project’s starter list comes in whole, by its numbers, despite its spelling', async () => {
  const library = await openLibrary();
  const report = await library.cli('collection', 'import', corpusFiles('lotr/csv')[0]);
  expect(report).toMatchObject({ code: 0, copies: 60, typed: 0 });
  expect(await library.call('collection:counts')).toMatchObject({ '1C2': 1, '1P365': 2, '1C349': 1 });
});

test('in the Lackey-style list, only the cards that were never tournament cards are kept as typed', async () => {
  const library = await openLibrary();
  const file = corpusFiles('lotr/card-lists').find((name) => name.endsWith('CardData.csv'));
  expect(await library.cli('collection', 'import', file)).toMatchObject({
    code: 0,
    copies: 3502,
    cards: 3502,
    typed: 56,
  });
});
