import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';

test('other features see the copies of the default or a named collection', async () => {
  const { call, context } = await openLibrary();
  await call('collection:set-count', { cardId: '1R89', count: 3 });
  await call('collection:want', { cards: [{ cardId: '1R89', count: 1 }] });
  const [holdings] = await context.parts('holdings');
  expect(holdings.counts(context)).toEqual({ '1R89': 3 });
  expect(holdings.counts(context, 'my COLLECTION')).toEqual({ '1R89': 3 });
  expect(() => holdings.counts(context, 'Attic')).toThrow('There is no collection “Attic”');
});
