import { expect, test } from 'vitest';
import { fixture } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { dck } from '#test/support/samples.ts';

async function openRangers() {
  const library = await openLibrary({ starter: true });
  const [file] = library.write({ 'Rangers.dck': fixture('rangers.dck') });
  await library.import(file);
  return {
    ...library,
    file,
    ask: (name, input) => library.call(`decks:${name}`, { deckId: 'rangers', ...input }),
  };
}

test('deck check answers yes with 0, no with 1 and bad input with 2', async () => {
  const { cli, text, file, write } = await openRangers();
  expect(await cli('deck', 'check', file, '--format', 'fotr_block')).toMatchObject({
    code: 0,
    legal: true,
    violations: [],
    legalIn: expect.arrayContaining(['fotr_block']),
  });
  const [small] = write({ 'Small.dck': dck(['1R40', 1, 'FellowShip'], ['99R1', 1, 'Shadow']) });
  expect(await cli('deck', 'check', small, '--format', 'Movie Block')).toMatchObject({
    code: 1,
    legal: false,
    violations: expect.arrayContaining([
      { rule: 'x-list', message: expect.stringContaining('Elrond'), cards: ['1R40'] },
    ]),
    problems: expect.arrayContaining([expect.objectContaining({ code: 'unplaced' })]),
  });
  expect(await cli('deck', 'check', file, '--format', 'legacy')).toMatchObject({
    code: 2,
    err: expect.stringContaining('fotr_block'),
  });
  expect((await text('deck', 'check', 'rangers')).out).toMatch(/^Rangers is legal in Fellowship Block\./);
});

test('a chosen format stays with the deck until it is given up', async () => {
  const { cli, ask } = await openRangers();
  await ask('set-format', { code: 'open' });
  expect([(await ask('get')).formatCode, (await cli('deck', 'check', 'rangers')).format]).toEqual([
    'open',
    'open',
  ]);
  await ask('set-format', { code: null });
  expect((await cli('deck', 'check', 'rangers')).format).toBe('fotr_block');
  await expect(ask('set-format', { code: 'legacy' })).rejects.toThrow('no format');
});

test('cards takes the whole syntax, and knows the collection', async () => {
  const { cli, call } = await openLibrary({ starter: true });
  await call('collection:set-count', { cardId: '1U97', count: 1 });
  await call('collection:set-count', { cardId: '1R89', count: 1 });
  const query = 'culture:gondor type:companion cost<=3 -keyword:ranger set:1-3 format:movie owned';
  expect((await cli('cards', query)).cards).toMatchObject([
    { id: '1U97', title: 'Boromir', subtitle: 'Son of Denethor' },
  ]);
  expect(await cli('cards', 'aragron')).toMatchObject({ code: 0, cards: [], suggestions: ['aragorn'] });
  expect(await cli('cards', 'cost<=cheap')).toMatchObject({ code: 2, problems: [{ code: 'bad-query' }] });
});

test('going back to a version, and removing one, can be undone', async () => {
  const { ask, call } = await openRangers();
  const first = (await ask('get')).deck;
  await ask('save-version', { name: 'League' });
  await ask('edit', { edit: { kind: 'clear', zone: 'shadow' } });
  const { now, versions } = await ask('versions');
  expect(versions).toMatchObject([{ name: 'League', deck: first }]);

  const versionId = versions[0].id;
  await ask('restore-version', { versionId });
  expect((await ask('get')).deck).toEqual(first);
  await call('journal:undo', { scope: 'decks/rangers' });
  expect((await ask('get')).deck).toEqual(now);

  const version = { kind: 'deck-versions', id: String(versionId) };
  await call('library:remove', version);
  await expect(ask('restore-version', { versionId })).rejects.toThrow('removed');
  await call('library:restore', version);
  expect((await ask('versions')).versions).toEqual(versions);
});
