import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';

async function drawing() {
  const library = await openLibrary({ starter: true });
  return (line) => library.cli('draw', ...line.split(' '));
}

test('rules narrow the count and hold in every draw', async () => {
  const draw = await drawing();
  const { possible, draws } = await draw(
    'dominion --expansions base-2e --rule tag=village:2.. --rule tag=Attack:..0 --count 20',
  );
  // Two villages are fixed and four attacks are out, which leaves 8 of 20.
  expect(possible).toBe('125970');
  for (const { cards } of draws)
    expect(cards.map(({ id }) => id)).toEqual(expect.arrayContaining(['village', 'festival']));
  expect((await draw('dominion --expansions alchemy --size 1 --rule price=2:1..')).possible).toBe('1');
});

test('extras have roles, never change the count, and warn when they have no candidate', async () => {
  const draw = await drawing();
  const lock = 'dominion --expansions guilds-1e --lock young-witch';
  const [{ extras, code }] = (await draw(`${lock} --size 2 --setup colonies=always`)).draws;
  expect(extras).toMatchObject([{ role: 'bane', by: 'young-witch' }, { role: 'colonies' }]);
  expect((await draw(`dominion --code ${code}`)).draws[0].extras).toEqual(extras);
  expect((await draw(`dominion --code ${code} --checklist`)).draws[0].checklist).toContainEqual({
    id: 'colony-pile',
    title: 'Colonies',
    count: 8,
  });
  const full = await draw(`${lock} --size 14`);
  expect([full.code, full.possible, codes(full)]).toEqual([0, '1', ['warning no-candidate']]);
});

test('Aeon’s End has no layout unless one is asked for', async () => {
  const draw = await drawing();
  const free = await draw('aeons-end --expansions AE --players 3');
  expect(free.possible).toBe('4686825');
  expect(free.draws[0].extras.map(({ role }) => role)).toEqual(['nemesis', 'mage', 'mage', 'mage']);
  expect((await draw('aeons-end --expansions AE --switch standard')).possible).toBe(String(35 * 15 * 1001));
});

test('a conflict exits with 1 and a bad option with 2, each naming the cause', async () => {
  const draw = await drawing();
  for (const [line, code, cause] of [
    [
      '--rule tag=attack:..0 --rule tag=buy:1.. --lock witch',
      1,
      'fits “tag=attack:..0” and the lock on Witch together',
    ],
    ['--rule price=99:1..', 1, 'price=99'],
    ['--rule tag=vilage:1..', 2, 'no tag “vilage”'],
    ['--rule expansion=moon:1..', 2, 'no expansion “moon”'],
    ['--rule price=cheap:1..', 2, 'no price “cheap”'],
    ['--rule tag=village', 2, 'must end with how many'],
    ['--setup colonies=maybe', 2, 'always or never'],
    ['--players 7', 2, '2 to 6 players'],
    ['--code ABC', 2, 'mistyped'],
  ]) {
    expect(await draw(`dominion ${line}`)).toMatchObject({ code, err: expect.stringContaining(cause) });
  }
});

test('codes and seeds of the first release give the set-ups that they gave then', async () => {
  const draw = await drawing();
  const idsIn = ({ cards, extras }) =>
    [
      ...cards.map(({ id }) => id).sort(),
      ...extras.filter(({ role }) => role !== 'black-market').map(({ id }) => id),
    ].join(' ');
  const thirtieth =
    'chapel count druid duke figurine jack-of-all-trades marquis mastermind relic wine-merchant way-of-the-otter triumph';
  for (const [line, ids] of [
    ['dominion --code 4YYXJ-0PXC0-PMTD6-FTS9E-38MNJ-JWQHS-JSA', thirtieth],
    ['dominion --seed 5 --count 30', thirtieth],
    [
      'dominion --code 6JRJ4-2JQX6-F0JWX-C3MRT-AA1X9-E1FC6-CHW82-H7XA5-ZHAG8-7J6V1-V45XR-WWDDV-TCSW2-21KAQ-ST9E8-0VYD3-2DTV7-DSYRA-XQC69-6M6GC-X1G5Y-EKW4P-GJ42S-FK9',
      'bauble black-market cultist magpie marauder miser poet rice scholar young-witch obelisk sinister-plot forest-dwellers kind-emperor chapel ruins colonies shelters',
    ],
    [
      'aeons-end --code 28EHT-QBRNA-PTF90-37FE8-MQ022-52CKV-85KE9-XE',
      'chaos-arc diamond-cluster feral-lightning flexing-dagger ignite oblivion-swell phoenix-flame searing-ruby sifters-pearl crooked-mask-ae lash jian kadir-ae xaxos-ae',
    ],
  ])
    expect(idsIn((await draw(line)).draws.at(-1))).toBe(ids);
});

test('a card is known by half of its pile, without spaces, and by a later name', async () => {
  const { draws } = await (await drawing())('dominion --size 3 --lock Catapult,farmersmarket,Farm');
  expect(draws[0].cards.map(({ id }) => id).sort()).toEqual(['catapult-rocks', 'farmers-market', 'harem']);
});

test('factions go to players, and a rule can bound a sum over extras', async () => {
  const library = await openLibrary({ starter: true });
  const { draws } = await library.cli('draw', 'smash-up', '--players', '3');
  expect(draws[0].cards.map(({ player }) => player)).toEqual([1, 1, 2, 2, 3, 3]);
  const within = (range) =>
    library.cli('draw', 'spirit-island', '--rule', `sum kind=adversary,scenario:${range}`);
  expect((await within('15..')).draws[0].extras.slice(-2).map(({ price }) => price)).toEqual(['11', '4']);
  expect(await within('16..')).toMatchObject({ code: 1, err: expect.stringContaining('No set-up fits') });
  expect(await library.cli('draw', 'root', '--lock', 'lizard-cult')).toMatchObject({
    code: 1,
    err: expect.stringContaining('“A total reach of 17 or more” and the lock on Lizard Cult'),
  });
});
