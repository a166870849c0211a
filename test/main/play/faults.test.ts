import { expect, test } from 'vitest';
import { parseAddress } from '#shared/play/package/repository.ts';
import { openLibrary } from '#test/support/library.ts';
import { counting, packageFiles, PICTURE, stylesheet } from '#test/support/packages.ts';

const SLIP = `(role solo) (spot 1) (spot 2)
(<= (input solo (pair ?a ?b)) (spot ?a) (spot b))
(init start) (<= (legal solo (pick ?a)) (spot ?a)) (<= (next done) (does solo (pick ?a)))
(<= terminal (true done)) (goal solo 100)`;
const SETTINGS = { seats: ['person'], thinkingSeconds: 1 };

test('a slip in an "input" rule is a warning, unless another rule needs it', async () => {
  const library = await openLibrary();
  library.write({ 'slip.kif': SLIP, 'needed.kif': `${SLIP} (<= (legal solo ?m) (input solo ?m))` });
  expect((await library.import('slip.kif')).problems).toMatchObject([
    { severity: 'warning', code: 'unsafe-rule', line: 2 },
  ]);
  const matchId = await library.call('play:start', { packageId: 'slip', settings: SETTINGS });
  const { positionId } = await library.call('play:match', { matchId });
  await library.call('play:move', { matchId, positionId, role: 0, move: '(pick 1)' });
  expect((await library.call('play:match', { matchId })).position.goals).toEqual([100]);
  expect((await library.import('needed.kif')).problems).toMatchObject([
    { severity: 'error', code: 'unsafe-rule' },
  ]);
});

test.each([
  ['http://games.ggp.org/base', 'https://games.ggp.org/base'],
  ['http://127.0.0.1:8080/base', 'http://127.0.0.1:8080/base'],
  ['http://localhost.example/base', 'https://localhost.example/base'],
])('the address %s is read as %s', (typed, repository) => {
  expect(parseAddress(typed).repository).toBe(repository);
});

test('a running match gets its pictures when they arrive, but not changed rules', async () => {
  const library = await openLibrary();
  const xsl = `<!DOCTYPE stylesheet [<!ENTITY ROOT "x">]>${stylesheet('<img src="&ROOT;/resources/images/disc.svg"/>')}`;
  const files = (folder, last) =>
    packageFiles(folder, { stylesheet: 'b.xsl' }, { 'rules.kif': counting(last), 'b.xsl': xsl });
  const start = () => library.call('play:start', { packageId: 'count', settings: SETTINGS });
  const missing = async (matchId) => (await library.call('play:match', { matchId })).missingPictures;
  library.write({
    ...files('older/count', 5),
    ...files('count', 3),
    ...files('base/games/count', 3),
    'base/resources/images/disc.svg': PICTURE,
  });

  await library.import('older/count');
  const onOlderRules = await start();
  await library.import('count');
  const running = await start();
  expect(await missing(running)).toEqual(['disc.svg']);
  await library.import('base');
  expect([await missing(running), await missing(onOlderRules)]).toEqual([[], ['disc.svg']]);
});
