import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';
import { expansionXml, ORCHARD } from '#test/support/samples.ts';

const gameId = 'orchard';

async function editor() {
  const library = await openLibrary();
  library.write(ORCHARD);
  await library.import('orchard');
  return { library, save: (put, drop = []) => library.call('randomizer:save-files', { gameId, put, drop }) };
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
