import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';
import { expansionXml, gameXml } from '#test/support/samples.ts';
import { bundledTable, idsOf, orchardTable } from './tables.ts';

const gameId = 'orchard';

async function editor() {
  const table = await orchardTable();
  return {
    ...table,
    save: (put, drop = [], run) => table.call('save-files', { put, drop, run }),
    allCards: async (id = gameId) => idsOf(await table.call('cards', { gameId: id })).join(' '),
  };
}

test('a revision goes up once for each export that has a change', async () => {
  const { library, save } = await editor();
  const revisions = async () => {
    library.desk.picks = library.at('out');
    await library.call('randomizer:export', { gameId, zipped: false, strict: false });
    const read = (name) => fs.readFileSync(library.at(`out/orchard/en/${name}.xml`), 'utf8');
    return ['trees', 'bushes'].map((name) => /revision="(\d+)"/.exec(read(name))[1]);
  };
  await save([expansionXml('trees', ['fig'])]);
  await save([expansionXml('trees', ['fig', 'date'])]);
  expect([await revisions(), await revisions()]).toEqual([
    ['2', '1'],
    ['2', '1'],
  ]);
  await save([expansionXml('trees', ['date'])]);
  expect(await revisions()).toEqual(['3', '1']);
});

test('a change that would break the game is refused whole', async () => {
  const { library, save } = await editor();
  await expect(save([expansionXml('trees', [['', 'Fig', 1]])])).rejects.toThrow('no id');
  await expect(save([expansionXml('trees', ['fig'], { game: 'other' })])).rejects.toThrow('not of a game');
  await expect(save([expansionXml('trees', ['fig'])], ['orchard/en/__game.xml'])).rejects.toThrow(
    'one language',
  );
  expect((await library.call('randomizer:view', { gameId })).outlook.possible).toBe('6');
});

test('a new game never takes the id of another', async () => {
  const { library } = await editor();
  expect(await library.call('randomizer:create', { title: 'Orchard' })).toBe('orchard-2');
});

test('typing is one step of Undo, which outlasts a restart', async () => {
  const { library, save, allCards } = await editor();
  await save([], ['orchard/en/bushes.xml']);
  for (const id of ['f', 'fi', 'fig']) await save([expansionXml('trees', [id])], [], 'typing');
  const again = await openLibrary({ dir: library.dir });
  const step = (stack) => again.call(`journal:${stack}`, { scope: 'games/orchard' }).then(() => allCards());
  expect([await step('undo'), await step('undo'), await step('redo'), await step('redo')]).toEqual([
    'apple pear plum',
    'apple currant pear plum',
    'apple pear plum',
    'fig',
  ]);
});

test('removing a drawn card leaves no hole on the table, and Undo brings the card back', async () => {
  const { library, save, paste, cards } = await editor();
  await paste('apple, pear');
  await save([expansionXml('trees', ['pear', 'plum'])]);
  expect(await cards()).toHaveLength(2);
  expect(await cards()).toContain('pear');
  await library.call('journal:undo', { scope: 'games/orchard' });
  expect(await cards()).toEqual(['apple', 'pear']);
});

test('exporting into the same folder takes away a removed expansion, and no other file', async () => {
  const { library, call, save } = await editor();
  library.write({ 'orchard/en/notes.txt': 'Mine' });
  await save([], ['orchard/en/bushes.xml']);
  library.desk.picks = library.dir;
  await call('export', { zipped: false, strict: false });
  expect(fs.readdirSync(library.at('orchard/en')).sort()).toEqual(['__game.xml', 'notes.txt', 'trees.xml']);
});

test('a pack that is imported over edits is kept beside them, once', async () => {
  const { library, save, allCards } = await editor();
  await save([expansionXml('trees', ['fig'])]);
  expect((await library.import('orchard')).imported).toMatchObject([
    { id: 'orchard-2', conflict: 'kept-both' },
  ]);
  expect((await library.import('orchard')).imported).toMatchObject([
    { id: 'orchard-2', outcome: 'unchanged' },
  ]);
  expect([await allCards(), await allCards('orchard-2')]).toEqual([
    'currant fig plum',
    'apple currant pear plum',
  ]);
});

test('edits that an import replaces go to the Bin, and come back from it', async () => {
  const { library, save, allCards } = await editor();
  await save([expansionXml('trees', ['fig']), expansionXml('vines', ['grape'])]);
  const { imported } = await library.cli('import', library.at('orchard'), '--replace');
  expect(imported).toMatchObject([{ id: gameId, conflict: 'replaced' }]);
  expect(await allCards()).toBe('apple currant grape pear plum');
  await library.cli('bin', 'restore', (await library.cli('bin')).items[0].id);
  expect(await allCards()).toBe('currant fig grape plum');
});

test('a game of one’s own waits in the Bin with its table, until that is emptied', async () => {
  const { library, call, draw, cards, log } = await editor();
  const drawn = await draw();
  await call('play');
  await library.cli('remove', 'games', gameId);
  expect((await library.cli('draw', gameId)).code).toBe(2);
  await library.call('library:restore', { kind: 'games', id: gameId });
  expect(await cards()).toEqual(drawn);

  await library.call('library:remove', { kind: 'games', id: gameId });
  await library.call('bin:empty', { ids: (await library.call('bin:list')).map(({ id }) => id) });
  await library.import('orchard');
  expect(await call('history')).toEqual([]);
  expect(log()).toMatchObject([{ setup: { cards: expect.arrayContaining(drawn) } }]);
});

test('a plain Dominion pack keeps the bundled set-up, and a reset gives the original', async () => {
  const { library, call, view, paste, extras } = await bundledTable();
  const original = await call('files');
  library.write({
    'dominion/en/__game.xml': gameXml({ id: 'dominion', title: 'Dominion', size: 10 }),
    'dominion/en/intrigue.xml': expansionXml('intrigue', [['courtyard', 'Courtyard', '2']], {
      game: 'dominion',
    }),
    'dominion/en/cornucopia-1e.xml': expansionXml('cornucopia-1e', [['young-witch', 'Young Witch', '4']], {
      game: 'dominion',
    }),
  });
  expect((await library.import('dominion')).imported).toMatchObject([{ id: 'dominion', outcome: 'updated' }]);
  await call('set', { changes: { owned: ['base-2e'] } });
  await paste('Young Witch, Courtyard, Alms, Colony');
  expect(await extras()).toEqual([expect.stringMatching(/^bane /), 'colonies colonies', 'event alms']);
  const { game, setup } = await view();
  expect(game.switches).toHaveLength(8);
  expect(setup.checklist.map(({ id }) => id)).toContain('colony-pile');

  await library.call('library:reset', { kind: 'games', id: 'dominion' });
  expect(await call('files')).toEqual(original);
  expect((await library.cli('bin')).items).toMatchObject([{ title: 'Dominion' }, { title: 'Dominion' }]);
});

test('a strict export of a game with every kind of rule is plain, and can be drawn from', async () => {
  const { library, call } = await bundledTable('legendary');
  library.desk.picks = library.at('out');
  await call('export', { zipped: false, strict: true });
  const folder = library.at('out/legendary/en');
  expect(
    fs.readdirSync(folder).filter((name) => /sb[:=]/.test(fs.readFileSync(`${folder}/${name}`, 'utf8'))),
  ).toEqual([]);
  expect((await library.cli('draw', library.at('out/legendary'))).draws).toMatchObject([{ extras: [] }]);
});
