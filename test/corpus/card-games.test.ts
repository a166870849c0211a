import { expect, test } from 'vitest';
import { loadCardGame } from '#main/cards/games.ts';
import { searchOf } from '#shared/cards/search/card-search.ts';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { corpusFiles } from './corpus.ts';

const UNUSED = 'warning unused-card-file';

/** The columns taken for the type, the cost and the text. Star Trek's 4,331 lines hold two broken rows and a stray one. */
const GAMES = [
  ['lackey/arkham', { printings: 715, zones: 12 }, ['Type', undefined, undefined]],
  [
    'lackey/babylon5',
    { printings: 2421, zones: 3, formats: 2, packs: 8, starters: 4 },
    ['Type', 'Cost_Influence', 'Text'],
  ],
  ['lackey/battletech', { printings: 1179, formats: 3, packs: 8 }, ['Type', 'Cost', 'Text']],
  ['lackey/fftcg', { printings: 3063 }, ['Type', 'Cost', 'Effect']],
  [
    'lackey/lorcana',
    { printings: 216, formats: 1, packs: 3, starters: 3 },
    ['Type', 'Cost', 'Rules'],
    [UNUSED, UNUSED],
  ],
  [
    'lackey/potter',
    { printings: 640, zones: 3, formats: 1, packs: 8, starters: 2 },
    ['Type', 'Cost', 'Text'],
  ],
  [
    'lackey/startrek2e',
    { printings: 4328, zones: 4, formats: 4, packs: 19, starters: 24 },
    ['Type', 'Cost', 'Text'],
    ['warning skipped-row:544'],
  ],
  ['lackey/tribbles', { printings: 127, formats: 1 }, ['Type', undefined, 'Text'], [UNUSED]],
  ['cockatrice/tokens.xml', { printings: 2546, zones: 3 }, ['maintype', 'cmc', 'text']],
  ['octgn/star-realms', { printings: 49, zones: 3, starters: 1 }, ['Type', 'Cost', 'Action']],
  ['json/netrunner', { printings: 188 }, ['type_code', 'cost', 'text']],
  ['json/swccg', { printings: 1858 }, ['type', 'deploy', 'gametext']],
];

test.each(GAMES)('%s comes in whole, and only once', async (name, counts, columns, problems = []) => {
  const [folder, own] = name.split('/');
  const file = corpusFiles(`card-games/${folder}`).find((path) => path.endsWith(own));
  const library = await openLibrary();
  const report = await library.import(file);
  expect([report.imported.map(({ kind }) => kind), codes(report)]).toEqual([['card-games'], problems]);

  const game = loadCardGame(library.context.store, report.imported[0].id);
  const { zones, formats, packs, starters } = game.definition;
  const parts = Object.entries({ printings: game.printings, zones, formats, packs, starters });
  expect(Object.fromEntries(parts.map(([part, { length }]) => [part, length]))).toEqual({
    zones: 1,
    formats: 0,
    packs: 0,
    starters: 0,
    ...counts,
  });
  expect(['type', 'cost', 'text'].map((role) => game.field(role)?.label.toLowerCase())).toEqual(
    columns.map((label) => label?.toLowerCase()),
  );

  const search = searchOf(game);
  const plainlyNamed = game.printings.filter(
    ({ title }, row) => row % 20 === 0 && /^[\p{L} ,'’]+$/u.test(title),
  );
  expect(plainlyNamed.filter((card) => !search.find(`"${card.title}"`).cards.includes(card))).toEqual([]);
  expect(game.printings.filter(({ title }) => title.includes('\ufffd'))).toEqual([]);
  expect((await library.import(file)).imported).toMatchObject([{ outcome: 'unchanged' }]);
});
