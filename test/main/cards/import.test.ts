import fs from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCardGame } from '#main/cards/games.ts';
import { readGameData } from '#main/cards/store.ts';
import { emptyBinJob } from '#main/library/bin-actions.ts';
import { importPaths } from '#main/library/import.ts';
import { searchOf } from '#shared/cards/search/card-search.ts';
import { LIMITS } from '#shared/core/limits.ts';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { serve } from '#test/support/server.ts';
import { PICTURE } from './card-samples.ts';
import {
  ARKHAM,
  COCKATRICE,
  jsonLines,
  OCTGN,
  ORCHARD_ROWS,
  orchardPlugin,
  POKEMON,
  SCRYFALL,
  scryfallCards,
  tabbed,
} from './game-samples.ts';

const PICTURE_URL = `data:image/png;base64,${PICTURE.toString('base64')}`;

/** Imports the files by their top folders, or themselves if they have none. */
async function openWith(files) {
  const library = await openLibrary({ starter: true });
  const add = (more) => {
    library.write(more);
    return library.import(...new Set(Object.keys(more).map((name) => name.split('/')[0])));
  };
  const report = await add(files);
  const gameId = report.imported[0]?.id;
  const game = () => loadCardGame(library.context.store, gameId);
  const cards = (query) => searchOf(game()).find(query).cards;
  const titlesOf = (found) => found.map(({ title }) => title);
  const owned = async () => titlesOf((await library.cli('cards', 'owned', '--game', gameId)).cards);
  return { ...library, add, report, gameId, game, cards, owned, titles: (query) => titlesOf(cards(query)) };
}

describe('a Lackey plugin', () => {
  test('brings its zones, formats, packs and starters, though its XML is not well-formed', async () => {
    const { report, game, cli, titles } = await openWith(orchardPlugin());
    expect(report).toMatchObject({ imported: [{ kind: 'card-games', id: 'orchard' }], problems: [] });
    expect(game().definition).toMatchObject({
      zones: [
        { label: 'Deck', isDrawn: true },
        { label: 'Barn', isDrawn: false },
      ],
      packs: [{ title: 'Booster', chances: [{ slots: [{ count: 2 }, { count: 1 }] }] }],
      starters: [{ name: 'First Harvest' }],
    });
    expect(titles('format:spring')).toEqual(['Pippin', 'Old Quince', '"Lucky" Scarecrow']);
    expect((await cli('list', 'card-games')).items.map(({ id }) => id).sort()).toEqual(['lotr', 'orchard']);
    expect((await cli('list', 'decks')).items).toEqual([]);
  });

  test('tells numbers, short lists and free text apart, and is searched by them', async () => {
    const { game, titles, cli } = await openWith(orchardPlugin());
    const kinds = Object.fromEntries(game().definition.fields.map(({ label, kind }) => [label, kind]));
    expect(kinds).toMatchObject({ Price: 'number', Kind: 'choice', Tags: 'list', Text: 'text' });
    expect(titles('price>=2 tags:old sort:price')).toEqual(['Old Quince', '"Lucky" Scarecrow']);
    expect((await cli('cards', 'crows', '--game', 'orchard')).cards).toMatchObject([
      { set: 'Spring', fields: { Kind: 'Helper', Price: '2' } },
    ]);
  });

  test('shows the pictures in its folder or its zip, of both faces', async () => {
    const files = {
      ...orchardPlugin(),
      'orchard/sets/setimages/Spring/sp3.png': PICTURE,
      'orchard/sets/setimages/general/sp3b.png': PICTURE,
    };
    const zip = zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
    );
    for (const given of [files, { 'orchard-main.zip': zip }]) {
      const { call, cards, gameId } = await openWith(given);
      const [{ id: cardId }] = cards('scarecrow');
      expect(await call('cards:picture', { gameId, cardId })).toEqual({ url: PICTURE_URL, hasBack: true });
      expect(await call('cards:picture', { gameId, cardId, side: 'back' })).toMatchObject({
        url: PICTURE_URL,
      });
    }
  });

  test('downloads only from a host that the user has agreed to, also after an update', async () => {
    const first = await serve({ '/sp1.jpg': PICTURE }, onTestFinished);
    const second = await serve({ '/sp1.jpg': PICTURE }, onTestFinished);
    const { call, cards, gameId, add } = await openWith(orchardPlugin({ host: first.address }));
    const wanted = { gameId, cardId: cards('pippin')[0].id };
    expect([await call('cards:picture', wanted), first.asked]).toEqual([{}, []]);
    const { hosts } = await call('cards:picture-settings', { gameId });
    expect(hosts).toEqual([new URL(first.address).host]);
    await call('cards:allow-hosts', { gameId, hosts });
    expect(await call('cards:picture', wanted)).toEqual({ url: PICTURE_URL });

    await add(orchardPlugin({ host: second.address }));
    expect([await call('cards:picture', wanted), second.asked]).toEqual([{}, []]);
    expect(await call('cards:picture-settings', { gameId })).toMatchObject({
      download: false,
      isAnswered: false,
    });
  });
});

describe('a newer version', () => {
  const [header, pippin, , ...others] = ORCHARD_ROWS;
  const newer = [
    header,
    pippin.with(9, 'Now it flies.'),
    ...others,
    ['Bee', 'Summer', 'su1', 'Helper', 'Yellow', 1, 1, 'Young', 'C', 'Hums.'],
  ];

  test('keeps decks, collections, a card that vanished, the name and the chosen fields', async () => {
    const { add, call, cli, cards, titles, gameId, write, game, owned } = await openWith(orchardPlugin());
    await call('cards:take-field', { gameId, key: 'price', role: 'cost' });
    await call('cards:rename', { gameId, title: 'My orchard' });
    const dek =
      '<deck><meta><game>orchard</game></meta><superzone name="Deck"><card><name id="sp2">Old Quince</name></card></superzone></deck>';
    await add({ 'Mine.dek': dek });
    await cli(
      'collection',
      'import',
      ...write({ 'have.csv': 'Owned,Name\n2,Old Quince\n1,Pippin\n' }),
      '--name',
      'Binder',
      '--catalogue',
      gameId,
    );
    const before = { quince: cards('quince'), deck: await cli('deck', 'show', 'mine') };
    expect(JSON.stringify(before.deck)).toContain(before.quince[0].id);

    expect((await add(orchardPlugin({ rows: newer }))).imported).toMatchObject([
      { id: gameId, outcome: 'updated' },
    ]);
    expect({ quince: cards('quince'), deck: await cli('deck', 'show', 'mine') }).toEqual(before);
    expect([titles('flies'), titles('cost=1'), game().definition.title]).toEqual([
      ['Pippin'],
      ['Pippin', 'Bee'],
      'My orchard',
    ]);
    expect(await owned()).toEqual(['Pippin', 'Old Quince']);
    expect((await add(orchardPlugin({ rows: newer }))).imported).toMatchObject([{ outcome: 'unchanged' }]);
    await expect(call('library:remove', { kind: 'card-games', id: gameId })).rejects.toThrow(
      /1 deck and 1 collection/,
    );
  });

  test('leaves the earlier one in the Bin', async () => {
    const { add, cli, titles } = await openWith(orchardPlugin());
    await add(orchardPlugin({ rows: newer }));
    await cli('bin', 'restore', (await cli('bin')).items[0].id);
    expect([titles('flies'), titles('harvest')]).toEqual([[], ['Pippin']]);
  });
});

test('a game comes back from the Bin with its collection, and its pictures go when it is deleted', async () => {
  const files = Object.entries({ ...orchardPlugin(), 'orchard/sets/setimages/general/sp1.png': PICTURE });
  const zip = zipSync(Object.fromEntries(files.map(([name, content]) => [name, Buffer.from(content)])));
  const { cli, write, at, gameId, owned, context } = await openWith({ 'orchard.zip': zip });
  await cli(
    'collection',
    'import',
    ...write({ 'have.csv': 'Owned,Name\n1,Pippin\n' }),
    '--name',
    'Binder',
    '--catalogue',
    gameId,
  );
  const id = 'binder';
  const removeBoth = async () => {
    await cli('remove', 'collections', id);
    await cli('remove', 'card-games', gameId);
    return (await cli('bin')).items;
  };
  await cli('bin', 'restore', (await removeBoth())[1].id);
  expect(await owned()).toEqual(['Pippin']);

  const [game, collection] = await removeBoth();
  expect(fs.readdirSync(at('library/pictures'))).toHaveLength(1);
  await emptyBinJob.run(context, [game.id]);
  expect(fs.readdirSync(at('library/pictures'))).toEqual([]);
  expect(await cli('bin', 'restore', collection.id)).toMatchObject({ code: 0 });
  await cli('import', at('orchard.zip'));
  expect(await owned()).toEqual(['Pippin']);
});

test('a field can be taken for something else, but the name cannot be given up', async () => {
  const { call, gameId, game, titles } = await openWith(orchardPlugin());
  const ids = game().cards.map(({ id }) => id);
  await call('cards:take-field', { gameId, key: 'season', role: 'set' });
  expect(game().sets.map(({ id }) => id)).toEqual(['Green', 'Yellow', 'Blue', 'Red']);
  await call('cards:take-field', { gameId, key: 'kind', role: 'type' });
  expect(titles('t:weather')).toEqual(['Late Frost']);
  expect(game().cards.map(({ id }) => id)).toEqual(ids);
  await expect(call('cards:take-field', { gameId, key: 'name', role: null })).rejects.toThrow(/need a name/);
});

test('an exported game comes back the same, and a removed one is not found', async () => {
  const { cli, at, context, call, gameId } = await openWith(orchardPlugin());
  await cli('export', 'card-games', gameId, at('out.json'));
  const other = await openWith({ 'out.json': fs.readFileSync(at('out.json')) });
  expect(readGameData(other.context.store, gameId)).toEqual(readGameData(context.store, gameId));
  expect(await call('library:find', { query: 'quince' })).toHaveLength(1);
  await cli('remove', 'card-games', gameId);
  expect(await call('library:find', { query: 'quince' })).toEqual([]);
  expect(await cli('cards', '--game', gameId)).toMatchObject({ code: 2 });
});

test.each([
  ['Scryfall', { 'all.json': SCRYFALL }, 'magic', 'c:blue mv<=3 format:modern', ['Tide Caller']],
  [
    'Scryfall, on one line',
    { 'all.json': JSON.stringify(scryfallCards()) },
    'magic',
    'o:howls OR sails',
    ['Mild Miller // Moonlit Mauler'],
  ],
  [
    'Scryfall’s API',
    { 'all.json': JSON.stringify({ object: 'list', data: scryfallCards() }, null, 1) },
    'magic',
    'pick bean',
    ['Sow // Reap'],
  ],
  ['Pokémon', { 'sv1.json': POKEMON }, 'pokemon', 'hp>50 leaf set:sv1', ['Sproutle']],
  ['ArkhamDB', { 'cards.json': ARKHAM }, 'arkham-horror', 'traits:lamp cost=2', ['Brass Lamp']],
  [
    'Cockatrice',
    { 'cards.xml': COCKATRICE },
    'magic-cockatrice',
    'format:modern',
    ['Ember Fox', 'Ember Fox'],
  ],
  [
    'OCTGN',
    { 'g/definition.xml': OCTGN['definition.xml'], 'g/Sets/one/set.xml': OCTGN['Sets/one/set.xml'] },
    'harbour-wars',
    'sunk',
    ['Ferry'],
  ],
  ['a lone OCTGN set', { 'set.xml': OCTGN['Sets/one/set.xml'] }, 'low-tide', 'pull hard', ['Tug']],
  ['a lone card file', { 'Orchard.txt': tabbed(ORCHARD_ROWS) }, 'orchard', 'season:blue', ['Late Frost']],
  [
    'a table of numbers',
    { 'Beasts.csv': 'Name,Attack\nGnat,1\nYak,"4,000"\n' },
    'beasts',
    'attack>3000',
    ['Yak'],
  ],
  [
    'a German table',
    { 'Wald.csv': 'Kartenname;Kosten;Regeltext\nIgel;1;Rollt.\nElch;4;Röhrt.\n' },
    'wald',
    'cost=4 text:rohrt',
    ['Elch'],
  ],
  [
    'a checklist',
    { 'List.csv': 'Name,Set,Number,Rarity\nHobbit Sword,A,1,C\n' },
    'list',
    'rarity:c',
    ['Hobbit Sword'],
  ],
  [
    'any JSON list',
    { 'Dawn.json': '[{"id":"fdn-12","name":"Ember Fox","supertype":"Creature"}]' },
    'dawn',
    't:creature',
    ['Ember Fox'],
  ],
])('%s becomes a game, and no deck or collection', async (_name, files, id, query, found) => {
  const { report, titles } = await openWith(files);
  expect(report).toMatchObject({ imported: [{ kind: 'card-games', id }], problems: [] });
  expect(titles(query)).toEqual(found);
});

test('a table of LOTR cards with text becomes their text', async () => {
  const { report, cli } = await openWith({
    'table.csv': 'card_id,card_name,game_text,twilight\n1C299,Hobbit Sword,Made-up text two.,1\n',
  });
  expect(report.imported).toMatchObject([{ kind: 'card-lists' }]);
  expect((await cli('cards', 'text:made set:1')).cards).toMatchObject([{ id: '1C299' }]);
});

test('a table that is chosen as a game is one, whatever its headings', async () => {
  const { write, desk, call, cli } = await openLibrary({ starter: true });
  [desk.picks] = write({ 'Birds.csv': 'Species,Quantity,Wingspan\nWren,3,15\nStork,1,200\n' });
  await call('cards:choose-game');
  expect(desk.shown).toEqual([{ tool: 'decks', path: ['card-game', 'birds'] }]);
  expect((await cli('cards', 'wingspan>100', '--game', 'birds')).cards).toMatchObject([{ title: 'Stork' }]);
});

describe('what cannot be read', () => {
  test.each([
    ['a row without a name', 'a.txt', tabbed(ORCHARD_ROWS.with(2, ORCHARD_ROWS[2].with(0, ''))), 3, 4],
    ['a row of one cell', 'a.csv', 'Name,Cost\nA,1\n\nstray words\nB,2\n', 4, 2],
    ['a damaged line of JSON', 'a.json', SCRYFALL.replace('"Tide Caller"', 'Tide Caller'), 4, 6],
    ['an entry without a name', 'a.json', SCRYFALL.replace('"Tide Caller"', 'null'), 4, 6],
    ['a card without a name', 'a.xml', COCKATRICE.replace('Tide Caller', ''), 8, 2],
  ])('%s costs only itself', async (_name, file, content, line, printings) => {
    const { report, cards, at } = await openWith({ [file]: content });
    expect(report.problems).toMatchObject([{ severity: 'warning', file: at(file), line }]);
    expect(cards('')).toHaveLength(printings);
  });

  test.each([
    ['in a line', 'a.json', SCRYFALL.slice(0, -200)],
    ['after a line', 'a.json', SCRYFALL.slice(0, -2)],
    ['between tags', 'a.xml', COCKATRICE.slice(0, -40)],
  ])('a file cut short %s adds nothing, and does not stop a good one', async (_name, file, content) => {
    const { report, at } = await openWith({ [file]: content, 'b.json': POKEMON });
    expect(report).toMatchObject({
      imported: [{ id: 'pokemon' }],
      problems: [{ severity: 'error', file: at(file), message: expect.stringMatching(/cut short/) }],
    });
  });
});

describe('a large catalogue', () => {
  const padded = () => scryfallCards().map((card) => ({ ...card, uri: 'x'.repeat(1024 * 1024) }));

  test('is streamed past the limit on other files, and refused at once past its own', async () => {
    const library = await openLibrary({ starter: true });
    const [file] = library.write({ 'all.json': jsonLines(Array.from({ length: 10 }, padded).flat()) });
    expect(fs.statSync(file).size).toBeGreaterThan(LIMITS.fileBytes);
    expect(await library.import(file)).toMatchObject({ imported: [{ detail: '7 printings' }], problems: [] });
    fs.truncateSync(file, 1024 ** 3 + 1);
    const report = await library.import(file);
    expect([codes(report), report.problems[0].message]).toEqual([
      ['error limit'],
      expect.stringMatching(/1 GiB|1,?024 MiB/),
    ]);
  });

  test('reports its progress, and leaves nothing when it is cancelled', async () => {
    const { write, context, call } = await openLibrary({ starter: true });
    const steps = [];
    const progress = { report: (done) => steps.push(done), isCancelled: () => steps.at(-1) >= 3 };
    const report = await importPaths(
      context,
      write({ 'all.json': jsonLines([...scryfallCards(), ...padded()]) }),
      { progress },
    );
    expect([report.cancelled, steps.at(-1), await call('cards:games')]).toMatchObject([
      true,
      3,
      [{ id: 'lotr' }],
    ]);
  });
});

test('a row of sums at the foot of a table is no card', async () => {
  const library = await openLibrary({ starter: true });
  library.write({
    'cards.csv': 'Name,Cost,Type,Text\nFrost,2,Weather,Bites.\nHail,3,Weather,Stings.\nTotal,5,,\n',
  });
  const { imported, problems } = await library.import('cards.csv');
  const { cards } = await library.cli('cards', 'cost>0', '--game', imported[0].id);
  expect(cards.map(({ title }) => title)).toEqual(['Frost', 'Hail']);
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(/sums/) }]);
});
