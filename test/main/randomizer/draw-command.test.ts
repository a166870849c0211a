import { expect, test } from 'vitest';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';

async function drawing() {
  const library = await openLibrary();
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
