// The randomizer and the rest of the library: its game, its boxes and the log of plays.
import { expect, test } from 'vitest';
import { updatePlay } from '#main/library/plays/store.ts';
import { bundledTable, orchardTable } from './tables.ts';

test('a set-up is logged once, as ids, and goes to the Bin when it is unmarked', async () => {
  const { library, call, paste, log } = await bundledTable();
  await call('set-locale', { locale: 'de' });
  await paste('Gärten, Dorf, Almosen, Kolonie');
  const [entryId] = await Promise.all([call('play'), call('play')]);
  expect(log()).toMatchObject([
    {
      outcome: 'unrecorded',
      setup: { cards: ['gardens', 'village'], extras: expect.arrayContaining(['alms', 'colonies']) },
    },
  ]);
  expect((await library.cli('history', '--game', 'Dominion')).plays).toHaveLength(1);
  expect(await call('history')).toMatchObject([{ extras: ['Almosen', 'Kolonien und Platin'] }]);

  await call('change-entry', { entryId, changes: { played: false } });
  expect(log()).toEqual([]);
  await library.cli('bin', 'restore', (await library.cli('bin')).items[0].id);
  expect((await call('view')).isPlayed).toBe(true);
});

test('Aeon’s End is won or lost, with its nemesis and mages, and is offered no other game’s sheet', async () => {
  const { call, view, draw, log } = await bundledTable('aeons-end');
  await draw();
  const { extras } = (await view()).setup;
  const titles = (role) => extras.filter((extra) => extra.role === role).map(({ title }) => title);
  await call('play', { outcome: 'won' });
  await call('play', { outcome: 'lost' });
  expect(log()).toMatchObject([
    {
      outcome: 'lost',
      scenario: titles('nemesis')[0],
      seats: titles('mage').map((role) => ({ role, isWinner: false })),
    },
  ]);
  expect(await call('card', { cardId: extras[0].id })).toMatchObject({ plays: 1, won: 0, lost: 1 });
  expect(JSON.stringify(await call('score-offers'))).not.toContain('Wonders');
});

test('a card tells its other names, and how its counted plays went', async () => {
  const { library, call, paste, log } = await bundledTable();
  const { store } = library.context;
  for (const names of ['Village, Moat', 'Village, Smithy', 'Village, Mine']) {
    await paste(names);
    await call('play');
  }
  await store.write([], () => updatePlay(store, log()[0].id, { isCounted: false }));
  expect(await call('card', { cardId: 'village' })).toMatchObject({
    plays: 2,
    names: expect.arrayContaining([{ locale: 'de', title: 'Dorf' }]),
  });
  expect(await call('card', { cardId: 'witch' })).toMatchObject({ plays: 0, lastPlayed: null });
});

test('the boxes on a game’s page are the randomizer’s, and a play offers its set-up again', async () => {
  const { library, call, view, set, draw, cards, log } = await orchardTable();
  const offers = async (subject) =>
    (await library.context.parts('offers')).flatMap((offersOf) => offersOf(library.context, subject));
  const take = ({ action }) => library.call(action.call, action.input);
  const played = await draw();
  await call('play');
  const [{ id: playId, gameId }] = log();
  const boxes = async () => (await offers({ gameId })).filter(({ purpose }) => purpose === 'box');

  await take((await boxes())[1]);
  expect((await view()).options.owned).toEqual(['bushes']);
  await set({ owned: ['trees'], banned: [played[0]] });
  expect(await boxes()).toMatchObject([{ isOwned: true }, { isOwned: false }]);

  await draw();
  await take((await offers({ gameId, playId })).find(({ purpose }) => purpose === 'set-up'));
  expect(await cards()).toEqual(played);
  await call('play');
  expect(log()).toHaveLength(2);
});
