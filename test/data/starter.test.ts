import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { STARTER_FOLDERS } from '#main/library/starter.ts';
import { loadGame } from '#main/randomizer/games.ts';
import { writeModule } from '#shared/score/write.ts';
import { PROJECT_DIR, textOf } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { MODULES } from '../../scripts/data/modules/index.ts';
import { starterVersion } from '../../scripts/data/starter-version.ts';

const DATA_DIR = path.join(PROJECT_DIR, 'data');
const read = (name) => fs.readFileSync(path.join(DATA_DIR, name), 'utf8');

test('data/ is what `npm run data` would write', () => {
  for (const [id, module] of Object.entries(MODULES))
    expect(read(`modules/${id}.plist`)).toBe(textOf(writeModule(module)));
  for (const folder of STARTER_FOLDERS)
    expect(read(`${folder}.version`).trim()).toBe(starterVersion(path.join(DATA_DIR, folder)));
});

test('the starter library imports without a single warning', async () => {
  const { imported, problems } = await (
    await openLibrary()
  ).import(path.join(DATA_DIR, 'games'), path.join(DATA_DIR, 'modules'), path.join(DATA_DIR, 'play'));
  expect(problems).toEqual([]);
  expect(imported.map(({ id }) => id)).toEqual(
    expect.arrayContaining([
      'dominion',
      'aeons-end',
      ...Object.keys(MODULES),
      ...fs.readdirSync(path.join(DATA_DIR, 'play')),
    ]),
  );
});

test.each([
  ['en', 'Village'],
  ['de', 'Dorf'],
  ['fr', 'Village'],
  ['nl', 'Dorp'],
])('Dominion is whole in %s', async (locale, village) => {
  const library = await openLibrary({ starter: true });
  await library.call('randomizer:set-locale', { locale });
  const game = loadGame(library.context, 'dominion');
  expect([game.locale, game.expansions.length, game.cards.length, game.extras.length]).toEqual([
    locale,
    24,
    498,
    193,
  ]);
  expect(game.cards.find(({ id }) => id === 'village')).toMatchObject({
    title: village,
    price: '3',
    expansions: ['base-1e', 'base-2e'],
  });
});

test.each(['en', 'de', 'fr'])('Aeon’s End is whole in %s', async (locale) => {
  const library = await openLibrary({ starter: true });
  await library.call('randomizer:set-locale', { locale });
  const game = loadGame(library.context, 'aeons-end');
  expect([game.locale, game.expansions.length, game.cards.length, game.extras.length]).toEqual([
    locale,
    31,
    406,
    173,
  ]);
});
