import fs from 'node:fs';
import { expect, test } from 'vitest';
import { loadCardGame } from '#main/cards/games.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { ORCHARD_ROWS, orchardPlugin } from '#test/main/cards/game-samples.ts';
import { resavings, textResavings } from '#test/support/arbitraries.ts';
import { source } from '#test/support/files.ts';
import { ARENA, COD, DEK, FORGE, O8D, XMAGE } from './deck-samples.ts';
import { linesOf, openWithGames } from './games.ts';

const FOXES = ['Deck 4 Ember Fox', 'Sideboard 1 Borrowed Hour'];
const LATER_FOX = expect.stringMatching(/0007$/);

test('each program’s file finds its game, its zones and its printings, however it was saved', async () => {
  const { show, context } = await openWithGames('magic', 'orchard', 'harbour');
  for (const [file, text, game, lines] of [
    ['a.cod', COD, 'magic', FOXES],
    ['forge.dck', FORGE, 'magic', FOXES],
    ['spaces.dck', FORGE.replaceAll('\n', '  \n'), 'magic', FOXES],
    ['xmage.dck', XMAGE, 'magic', FOXES],
    ['arena.txt', 'Deck\n4 Ember Fox (DSK) 7\n\nSideboard\n1 Borrowed Hour (FDN) 60\n', 'magic', FOXES],
    [
      'moxfield.txt',
      '4 Ember Fox (DSK) 7 *F* #Burn\n\nSIDEBOARD:\n1 Borrowed Hour (FDN) 60\n',
      'magic',
      FOXES,
    ],
    ['a.o8d', O8D, 'harbour-wars', ['Fleet 3 Tug', 'Flagship 1 Ferry']],
    ['a.dek', DEK, 'orchard', ['Deck 2 Pippin', 'Barn 1 Cider Press']],
    ['lackey.txt', '2\tPippin\nBarn:\n1\tCider Press\n', 'orchard', ['Deck 2 Pippin', 'Barn 1 Cider Press']],
  ]) {
    const shown = await show(file, text);
    expect([file, shown.game, linesOf(shown), shown.problems]).toEqual([file, game, lines, []]);
    if (game === 'magic') expect([file, shown.cards[0].id]).toEqual([file, LATER_FOX]);

    const read = (content) =>
      readDeckFile(source(content, file), loadCardGame(context.store, game)).value?.deck.entries;
    for (const [how, bytes] of (text.startsWith('<') ? resavings : textResavings)(text))
      expect([file, how, read(bytes)]).toEqual([file, how, read(text)]);
  }
});

test('lists of Magic and Pokémon are read as their players write them', async () => {
  const { show } = await openWithGames('magic', 'pokemon');
  for (const [text, lines] of [
    ['56 Mountain\n4 Ember Fox\n\n1 Borrowed Hour', ['Deck 56 Mountain', ...FOXES]],
    ['Creatures (4)\n4x ember fox\nSB: 1 Borrowed Hour', FOXES],
    ['Commander\n1 Tide Caller\n\nDeck\n1 Sow/Reap', ['Deck 1 Sow // Reap', 'Commander 1 Tide Caller']],
    ['Deck\n4 Glutfuchs (DSK) 7', ['Deck 4 Ember Fox']],
    [
      '4 Ember Fox\n2 Wandering Teapot\nMaybeboard\n1 Mountain',
      ['Deck 4 Ember Fox', 'Maybe 1 Mountain', 'unplaced 2 Wandering Teapot'],
    ],
    [
      'Pokémon: 1\n4 Sproutle SVI 1\n\nEnergy: 1\n9 Grass Energy SVE 3\n\nTotal Cards: 13',
      ['Deck 4 Sproutle', 'Deck 9 Grass Energy'],
    ],
  ])
    expect(linesOf(await show('list.txt', text))).toEqual(lines);
});

test('a deck comes back whole from each format, or the format says what it lost', async () => {
  const { show, cli, at } = await openWithGames('magic');
  const original = await show('Foxes.txt', ARENA);
  const lost = {};
  for (const target of ['text', 'arena', 'dek', 'cod', 'o8d', 'csv', 'lackey']) {
    const out = at(`out.${target}`);
    const { problems } = await cli('deck', 'convert', at('Foxes.txt'), out, '--to', target);
    const back = await cli('deck', 'show', out, '--game', 'magic');
    expect(linesOf(back).sort()).toEqual(linesOf(original).sort());
    if (problems.length > 0) lost[target] = problems.map(({ message }) => message).join(' ');
  }
  expect(lost).toEqual({
    lackey: expect.stringContaining('which printing is meant of Ember Fox (DSK 7)'),
    o8d: expect.stringContaining('did not come from OCTGN'),
  });
  expect(fs.readFileSync(at('out.arena'), 'utf8')).toMatch(
    /^Deck\n4 Ember Fox \(DSK\) 7\n.*\n\nSideboard\n1 Borrowed Hour \(FDN\) 60\n$/s,
  );
  expect(await cli('deck', 'convert', at('Foxes.txt'), at('out.dck'))).toMatchObject({
    code: 2,
    problems: [{ code: 'not-for-game' }],
  });
});

test('a deck whose game is not in the library says how to get it, and opens once it is there', async () => {
  const library = await openWithGames();
  const files = library.write({
    'Forge.dck': FORGE,
    'Xmage.dck': XMAGE,
    'a.cod': COD,
    'a.o8d': O8D,
    'a.dek': DEK,
  });
  expect(await library.import(...files)).toMatchObject({
    imported: [],
    problems: [
      /Forge.*Scryfall/,
      /XMage.*Scryfall/,
      /Cockatrice.*cards\.xml/,
      /its OCTGN game/,
      /“orchard”.*Lackey plugin/,
    ].map((words) => ({
      message: expect.stringMatching(words),
    })),
  });
  await library.add('magic');
  expect((await library.import('Forge.dck')).imported).toMatchObject([{ kind: 'decks', title: 'Foxes' }]);
});

test('a table that only lists cards is no deck', async () => {
  const { show } = await openWithGames();
  expect(await show('cards.csv', 'Name,Type,Text\nAthelas,Possession,Heal')).toMatchObject({
    code: 2,
    problems: [{ code: 'not-a-deck' }],
  });
});

test('a deck keeps a card that a newer version of its game has dropped, and is compared with that game’s collection', async () => {
  const library = await openWithGames('orchard');
  const { call, cli } = library;
  await call('deck-list:copy-starter', { cardGameId: 'orchard', starterId: 'first-harvest' });
  const [deckId] = library.desk.shown[0].path;
  library.write(orchardPlugin({ rows: ORCHARD_ROWS.filter(([name]) => name !== 'Old Quince') }));
  await library.import('orchard');
  const shown = await cli('deck', 'show', deckId);
  expect(linesOf(shown)).toEqual(['Deck 3 Pippin', 'Deck 1 Old Quince', 'Barn 1 Cider Press']);

  const collectionId = await call('collection:create', { name: 'Trees', catalogueId: 'orchard' });
  await call('collection:set-count', { collectionId, cardId: shown.cards[0].id, count: 2 });
  expect((await cli('deck', 'missing', deckId, '--game', 'orchard')).missing).toMatchObject([
    { name: 'Pippin', need: 3, have: 2 },
    { name: 'Old Quince', have: 0 },
    { name: 'Cider Press', have: 0 },
  ]);
  expect(await cli('deck', 'show', deckId, '--game', 'lotr')).toMatchObject({
    code: 2,
    problems: [{ code: 'other-game' }],
  });
});

test('a deck that is restored brings its game out of the Bin, or names the game that is gone', async () => {
  const library = await openWithGames('orchard');
  const { call, cli } = library;
  await library.import(...library.write({ 'Trees.dek': DEK }));
  const removeBoth = async () => {
    await cli('remove', 'decks', 'trees');
    await cli('remove', 'card-games', 'orchard');
  };
  await removeBoth();
  await call('library:restore', { kind: 'decks', id: 'trees' });
  expect(await call('bin:list')).toEqual([]);

  await removeBoth();
  await call('bin:empty', { ids: [(await call('bin:list'))[0].id] });
  await expect(call('library:restore', { kind: 'decks', id: 'trees' })).rejects.toThrow(
    'needs the card game “orchard”',
  );
  expect(await call('bin:list')).toMatchObject([{ itemId: 'trees' }]);
});
