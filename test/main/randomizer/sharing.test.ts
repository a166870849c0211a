// Set-ups on their way in and out: lists, links, files of kingdoms, names and pictures.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { bundledTable, orchardTable } from './tables.ts';

const KINGDOMS = `kingdoms:
  - name: 1066
    sets: [baseset2, cornucopia, plunder]
    supply:
      - cornucopia_youngwitch
      - baseset2_village
      - empires_catapultrocks
    bane: baseset2_moat
    traits:
      - plunder_trait_cheap->baseset2_village
    metadata:
      colonies: true
  - name: Plain
    supply: [baseset2_cellar, baseset2_mine]
  - name: From a later box
    supply: [tomorrow_spaceport]
  - supply: [baseset2_cellar]
`;

test('a list of names reads the same however it is typed, in any language', async () => {
  const { paste, cards, extras } = await bundledTable();
  for (const text of [
    'Young Witch, Farmers’ Market, Catapult, Farm, Alms\nBane: Moat',
    "\ufeff1. young witch\r\n2. FARMERS' MARKET\r\n3. Catapult/Rocks\r\n4. Harem\r\n\r\nEvents: Alms\r\nBane: Moat\r\n",
    'Young Witch (Moat); farmersmarket; Rocks; Harem; and Alms.',
    '- Junge Hexe\n- Bauernmarkt\n- Katapult\n- Harem\n- Almosen\nBannstapel: Burggraben',
  ]) {
    await paste('Village');
    await paste(text);
    expect([await cards(), await extras()], text).toEqual([
      ['catapult-rocks', 'farmers-market', 'harem', 'young-witch'],
      ['bane moat', 'event alms'],
    ]);
  }
  await expect(paste('Village, Smithee')).rejects.toThrow('no card called “Smithee”');
  await expect(paste('Village, '.repeat(3000))).rejects.toThrow('at most 20,000 characters');
  expect(await cards()).toHaveLength(4);
});

test('a list of factions seats as many players as it has factions for', async () => {
  const { paste, view } = await bundledTable('smash-up');
  await paste('Aliens, Ninjas\nPirates, Robots\nWizards, Zombies');
  const { options, setup } = await view();
  expect([options.players, setup.cards.at(-1)]).toMatchObject([3, { id: 'zombies', seat: 3 }]);
});

test('a kingdom goes out in English as a list and a link, and the link reads back', async () => {
  const { call, view, paste, cards, extras } = await bundledTable();
  const link =
    'https://www.dominionrandomizer.com/?supply=catapultrocks,village,youngwitch&bane=moat' +
    '&ways=wayofthemouse(cellar)&traits=cheap(village)&colonies=1';
  await call('set-locale', { locale: 'fr' });
  const asSent = `Try this: ${link.replace('/?', '/#/?lang=en&').replaceAll(',', '%2C')} tonight`;
  expect(await call('open-code', { gameId: 'root', code: asSent })).toBe('dominion');
  const laidOut = [await cards(), await extras()];
  expect(laidOut[1]).toEqual([
    'bane moat',
    'colonies colonies',
    'mouse cellar',
    'trait cheap',
    'trait-pile village',
    'way way-of-the-mouse',
  ]);
  expect((await view()).setup.warnings).toEqual([]);
  const { online, text } = await call('share');
  expect(online).toEqual({ link, list: 'Catapult, Village, Young Witch, Way of the Mouse, Cheap' });
  await paste('Mine');
  await paste(text);
  expect([await cards(), await extras()]).toEqual(laidOut);
});

test('KingdomCreator’s kingdoms are imported once, and each says which boxes it lacks', async () => {
  const { library, call, set, cards, extras } = await bundledTable();
  library.write({ 'kingdoms/mine.yaml': KINGDOMS, 'broken.yaml': 'kingdoms:\n  - name: [\n' });
  expect(codes(await library.import('kingdoms'))).toEqual(['warning bad-kingdom', 'warning not-found']);
  expect((await library.import('kingdoms')).imported).toMatchObject([{ outcome: 'unchanged' }]);
  expect(codes(await library.import('broken.yaml'))).toEqual(['error bad-yaml:3']);
  library.write({ 'deep.yaml': `kingdoms:\n  ${'- '.repeat(20_000)}b\nc: d\n` });
  expect(codes(await library.import('deep.yaml'))).toEqual(['error bad-yaml']);

  await set({ owned: ['base-2e', 'empires', 'cornucopia-1e'] });
  const named = await call('named');
  expect(named).toMatchObject([
    { name: '1066', lacks: ['Plunder'] },
    { name: 'Plain', lacks: [] },
  ]);
  await call('open-named', { setupId: named[0].id });
  expect([await cards(), await extras()]).toEqual([
    ['catapult-rocks', 'village', 'young-witch'],
    ['bane moat', 'colonies colonies', 'trait cheap', 'trait-pile village'],
  ]);
});

test('a set-up of one’s own is saved once under its name, and comes back from the Bin', async () => {
  const { library, call, paste, cards } = await orchardTable();
  await paste('apple, plum');
  await Promise.all([1, 2].map(() => call('name-setup', { name: ' Crumble ' })));
  const [{ id }, ...others] = await call('named');
  expect(others).toEqual([]);
  await library.call('library:remove', { kind: 'named-set-ups', id });
  expect(await call('named')).toEqual([]);
  const [entry] = (await library.cli('bin')).items;
  expect(entry.title).toContain('Crumble');
  await library.cli('bin', 'restore', entry.id);
  await paste('pear, currant');
  await call('open-named', { setupId: id });
  expect(await cards()).toEqual(['apple', 'plum']);
});

test('pictures are found by name in a folder, and a file that is no picture is passed over', async () => {
  const { library, call } = await orchardTable();
  const png = Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806000000', 'hex');
  library.write({
    'art/Apple.PNG': png,
    'art/more/trees_pear.png': png,
    'art/plum.jpg': '<svg/>',
    'none/a.png': png,
  });
  library.desk.picks = library.at('none');
  await expect(call('choose-pictures')).rejects.toThrow('No picture in this folder');
  library.desk.picks = library.at('art');
  await call('choose-pictures');
  const pictures = () => call('pictures', { cardIds: ['apple', 'pear', 'plum', 'currant', '../none/a'] });
  const address = `data:image/png;base64,${png.toString('base64')}`;
  expect(await pictures()).toEqual({ apple: address, pear: address });
  fs.rmSync(library.at('art'), { recursive: true });
  expect(await pictures()).toEqual({});
});
