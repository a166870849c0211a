import { expect, test } from 'vitest';
import { expansionXml, gameXml } from '#test/support/samples.ts';
import { bundledTable, orchardTable } from './tables.ts';

/** Seven cards, three to a draw. */
const orchard = () =>
  orchardTable({
    'orchard/en/__game.xml': gameXml({ size: 3 }),
    'orchard/en/e.xml': expansionXml('e', [...'abcdefg']),
  });

test('a locked card stays through draws, a replaced one goes, and both survive a change of language', async () => {
  const { call, view, cards, set, draw } = await bundledTable();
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
  const { call, cards, set, draw } = await bundledTable();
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
  const { view, set, draw, call } = await bundledTable();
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

test('only “Mark as played” counts as played', async () => {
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
  const [here, there] = [await bundledTable(), await bundledTable()];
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

test('a rule that is added later marks the cards that break it, and each replacement is a step toward it', async () => {
  const { call, view, set, paste } = await bundledTable();
  await set({ owned: ['base-2e'] });
  await paste('Witch, Militia, Cellar, Chapel, Moat, Village, Smithy, Market, Mine, Library');
  await set({ switches: ['no-attacks'] });
  const marked = async () => (await view()).breaches.flatMap(({ cards }) => cards).sort();
  expect(await marked()).toEqual(['militia', 'witch']);
  for (const cardId of ['cellar', 'witch']) await call('replace', { cardId });
  expect(await marked()).toEqual(['militia']);
  await call('replace', { cardId: 'militia' });
  expect((await view()).breaches).toEqual([]);
});

test('each game has its own language, which the checklist, the switches and the palette follow', async () => {
  const { library, call, view, draw } = await bundledTable();
  await call('set-locale', { locale: 'de' });
  await draw();
  const { game, setup } = await view();
  expect(game.switches.map(({ title }) => title)).toContain('Keine Angriffe');
  expect(setup.checklist).toContainEqual(expect.objectContaining({ title: 'Provinzen', count: 8 }));
  expect(await library.call('library:find', { query: 'Junge Hexe' })).toMatchObject([
    { title: 'Junge Hexe' },
  ]);
  expect((await call('view', { gameId: 'aeons-end' })).game.locale).toBe('en');
  const gameId = await call('create', { title: 'Reef' });
  expect((await call('view', { gameId })).game.locales).toEqual(['en']);
});

test('the checklist has the mats and tokens of the cards on the table, and no others', async () => {
  const { view, set, paste } = await bundledTable();
  await set({ players: 3 });
  const checklistFor = async (names) => {
    await paste(names);
    return Object.fromEntries((await view()).setup.checklist.map(({ id, count }) => [id, count]));
  };
  const plain = await checklistFor('Village');
  for (const [names, lines] of Object.entries({
    Monument: { 'victory-tokens': null },
    'Smithy, Arena, Aqueduct': { 'victory-tokens': null, 'landmark-tokens': 18, 'aqueduct-tokens': 8 },
    'Baker, Tax': { 'start-coffers': null, coffers: null, 'tax-debt': 1, debt: null },
    Gladiator: { debt: null, 'sorted-piles': null },
    'Embargo, Trade Route': { 'embargo-tokens': null, 'trade-route-mat': null },
    'Pirate Ship, Island': { 'pirate-ship-mat': null, 'island-mat': null, 'victory-piles': 12 },
    'Native Village, Ranger, Ferry': {
      'native-village-mat': null,
      'journey-token': null,
      'cost-token': null,
    },
  }))
    expect(await checklistFor(names)).toEqual({ ...plain, ...lines });
});
