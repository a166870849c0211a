import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';
import { expansionXml, gameXml } from '#test/support/samples.ts';

async function tableFor(gameId, library) {
  const call = (verb, input) => library.call(`randomizer:${verb}`, { gameId, ...input });
  const view = () => call('view');
  const cards = async () => (await view()).setup.cards.map(({ id }) => id).sort();
  return {
    call,
    view,
    cards,
    set: (changes) => call('set', { changes }),
    draw: () => call('draw').then(cards),
  };
}

const dominion = async () => tableFor('dominion', await openLibrary({ starter: true }));

/** Seven cards, three to a draw. */
async function orchard() {
  const library = await openLibrary();
  library.write({
    'orchard/en/__game.xml': gameXml({ size: 3 }),
    'orchard/en/e.xml': expansionXml('e', [...'abcdefg']),
  });
  await library.import('orchard');
  return tableFor('orchard', library);
}

test('a locked card stays through draws, a replaced one goes, and both survive a change of language', async () => {
  const { call, view, cards, set, draw } = await dominion();
  await set({ owned: ['base-2e'], locked: ['golem'] });
  const drawn = await draw();
  const gone = drawn.find((id) => id !== 'golem');
  await call('replace', { cardId: gone });
  await call('set-locale', { locale: 'de' });
  const now = await cards();
  expect([drawn.filter((id) => !now.includes(id)), now.length]).toEqual([[gone], 10]);
  expect(now).toContain('golem');
  expect((await view()).game.locale).toBe('de');
});

test('replacing keeps every rule, or says that it cannot', async () => {
  const { call, cards, set, draw } = await dominion();
  await set({ owned: ['base-2e'], rules: ['tag=village:1', 'tag=reaction:1..'] });
  const villageIn = (ids) => ids.filter((id) => ['village', 'festival'].includes(id));
  const [first] = villageIn(await draw());
  await call('replace', { cardId: first });
  expect(villageIn(await cards())).toEqual([first === 'village' ? 'festival' : 'village']);
  await expect(call('replace', { cardId: 'moat' })).rejects.toThrow(
    'No card to take the place of Moat keeps every rule.',
  );
});

test('the count follows tonight’s boxes, single promos and “from N”', async () => {
  const { view, set, draw, call } = await dominion();
  await set({
    owned: ['alchemy', 'promos', 'empires'],
    resting: ['empires'],
    missing: ['stash', 'envoy'],
    size: 1,
  });
  expect((await view()).outlook.possible).toBe('21');
  await set({ from: 1 });
  for (let n = 0; n < 6; n++) {
    await call('replace', { cardId: (await draw())[0] });
    const { outlook, setup } = await view();
    const { box } = setup.cards[0];
    expect(outlook).toMatchObject({ within: [box], possible: box === 'Alchemy' ? '12' : '9' });
  }
  await set({ resting: ['alchemy', 'promos', 'empires'] });
  await expect(draw()).rejects.toThrow('the chosen expansions have 0');
});

test('a bad rule is refused and not saved', async () => {
  const { view, set } = await orchard();
  await expect(set({ rules: ['price=1'] })).rejects.toThrow('must end with how many');
  expect((await view()).options.rules).toEqual([]);
});

test('only “Play this” counts as played', async () => {
  const { call, view, set, draw } = await orchard();
  await set({ unplayed: true });
  await draw();
  expect((await view()).outlook.possible).toBe('35');
  const first = await draw();
  await call('play');
  const second = await draw();
  const entryId = await call('play');
  await call('pick-first');
  expect(new Set([...first, ...second]).size).toBe(6);
  expect(await view()).toMatchObject({ isPlayed: true, outlook: { possible: '3', repeats: 2 } });
  const third = await draw();
  expect([
    third.filter((id) => first.includes(id)).length,
    third.filter((id) => second.includes(id)),
  ]).toEqual([2, []]);

  await set({ unplayed: false, avoid: 1 });
  expect((await view()).outlook).toMatchObject({ possible: '4', repeats: 0 });
  await call('change-entry', { entryId, changes: { played: false } });
  expect((await draw()).filter((id) => first.includes(id))).toEqual([]);
});

test('the history keeps what was played, starred or noted, as it was then', async () => {
  const { call, cards, draw } = await orchard();
  const starred = await draw();
  const [{ id: entryId }] = await call('history');
  await call('change-entry', { entryId, changes: { favourite: true, note: 'Close game' } });
  await call('replace', { cardId: starred[0] });
  for (let n = 0; n < 55; n++) await call('draw');
  const history = await call('history');
  expect([history.length, history.at(-1)]).toMatchObject([
    51,
    { favourite: true, note: 'Close game', cards: starred },
  ]);
  await call('reopen', { entryId });
  expect(await cards()).toEqual(starred);
});

test('a code opens the same set-up in another library, language and set of boxes', async () => {
  const [here, there] = [await dominion(), await dominion()];
  await here.set({ locked: ['young-witch'], players: 4 });
  await here.draw();
  await there.set({ owned: ['alchemy'] });
  await there.call('set-locale', { locale: 'nl' });
  const { text, code } = await here.call('share');
  expect(text).toMatch(/^Dominion\n.*Young Witch.*\nBane: .*\nCode: /s);
  expect(await there.call('open-code', { gameId: 'aeons-end', code })).toBe('dominion');
  const outcome = async ({ view, cards }) => {
    const { extras, first, players } = (await view()).setup;
    return [await cards(), extras.map(({ id }) => id), first, players];
  };
  expect(await outcome(there)).toEqual(await outcome(here));
  await expect(there.call('open-code', { code: `${code}7` })).rejects.toThrow('mistyped');
});
