import fs from 'node:fs';
import { expect, test } from 'vitest';
import { addGame } from '#main/library/games/store.ts';
import { markPlayed } from '#main/library/plays/results.ts';
import { addPlay } from '#main/library/plays/store.ts';
import { offers } from '#main/score/offers.ts';
import { rowsOf } from '#shared/score/rows.ts';
import { expansionsInSetup } from '#shared/score/setup.ts';
import { load } from '#test/data/module-files.ts';
import { PROJECT_DIR } from '#test/support/files.ts';
import { openScores, sheetAt } from './scores.ts';

async function withOffers(options) {
  const scores = await openScores(options);
  const { library } = scores;
  const offered = (subject) => offers(library.context, subject);
  const take = async ({ action }) => sheetAt(await library.call(action.call, action.input));
  return { ...scores, offered, take };
}

test('a marked set-up is scored on rows that follow its ids, and stays one play', async () => {
  const { store, call, edit, sheet, write, log, offered, take } = await withOffers({ starter: true });
  const setup = {
    cards: ['silk-road', 'village', 'gardens'],
    extras: ['colonies', 'wolf-den'],
    switches: [],
    text: 'Seidenstraße, Dorf, Gärten',
  };
  const gameId = 'dominion';
  const playId = await write(() =>
    markPlayed(store, { gameId, setup, expansions: ['Hinterland'], seats: [{}, {}, {}] }),
  );
  const [offer, ...others] = offered({ gameId, playId });
  const sheetId = await take(offer);
  expect([others, await take(offer)]).toEqual([[], sheetId]);
  expect(await sheet(sheetId)).toMatchObject({
    setup: setup.text,
    expansions: ['Colony', 'Gardens', 'Silk Road', 'Wolf Den'],
    players: { length: 3 },
  });

  await edit(sheetId, { kind: 'answer', seat: 2, control: 1, answer: '3' });
  await call('finish', { sheetId });
  expect(log()).toMatchObject([
    {
      id: playId,
      outcome: 'competitive',
      setup,
      expansions: ['Hinterland'],
      seats: [{ score: 0 }, { score: 30, isWinner: true }, {}],
    },
  ]);
  expect(offered({ gameId, playId }).map(({ title }) => title)).toEqual(['Correct the sheet', 'Play again']);
});

test('every Victory card and Landmark of the bundled Dominion adds a row', () => {
  const dir = `${PROJECT_DIR}/data/games/dominion/en`;
  const cards = fs
    .readdirSync(dir)
    .flatMap((name) => [
      ...fs
        .readFileSync(`${dir}/${name}`, 'utf8')
        .matchAll(/<(?:card|sb:extra) id="(.*?)".*?<\/(?:card|sb:extra)>/gs),
    ]);
  const scoring = new Set(
    cards.filter(([xml]) => /\b(victory|landmark)\b(?!-tokens)/i.test(xml)).map(([, id]) => id),
  );
  const module = load('dominion');
  const rowsWith = (...ids) =>
    rowsOf(module, expansionsInSetup(module, { setup: { cards: ids }, expansions: [] }), 2).length;
  expect(scoring.size).toBeGreaterThanOrEqual(42);
  expect([...scoring].filter((id) => rowsWith(id) === rowsWith())).toEqual([]);
});

test('a game offers its own modules and open sheets, and the start screen only the sheets', async () => {
  const { begin, offered } = await withOffers({ starter: true });
  await begin('Red 1, Blue 2');
  const open = { purpose: 'continue', title: 'Harbour', detail: 'Score sheet, Red and Blue' };
  expect(offered({ gameId: null })).toMatchObject([open]);
  expect(offered({ gameId: 'harbour' })).toMatchObject([open, { purpose: 'score', title: 'Score a game' }]);
  expect(offered({ gameId: 'catan' })).toMatchObject([{ action: { input: { moduleId: 'catan' } } }]);
});

test('a game with imported categories and no module gets one in a click', async () => {
  const { store, sheet, write, offered, take } = await withOffers();
  const { id: gameId } = await write(() => addGame(store, { title: 'Orchard Race', lowestWins: true }));
  expect(offered({ gameId }).map(({ action }) => action.input.moduleId)).toEqual([
    'general:categories',
    'general:rounds',
  ]);
  const seats = [
    { categories: [['Pears', 2]] },
    {
      categories: [
        ['Apples', 3],
        ['Pears', 1],
      ],
    },
  ];
  await write(() => addPlay(store, { gameId, seats }));

  const [offer] = offered({ gameId });
  const sheetId = await take(offer);
  expect(await sheet(sheetId)).toMatchObject({
    gameId,
    module: {
      info: { name: 'Orchard Race' },
      lowestWins: true,
      controls: [{ title: 'Apples' }, { title: 'Pears' }],
    },
  });
  expect(await take(offer)).toBe(sheetId);
  expect(offered({ gameId }).filter(({ purpose }) => purpose === 'score')).toHaveLength(1);
});
