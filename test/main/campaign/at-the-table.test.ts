import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDesk } from './desk.ts';

const FIGHTERS = [1, 2, 3, 4, 5];

async function openEncounter() {
  const desk = await openDesk();
  for (const id of FIGHTERS) await desk.change('entities', id, { initiativeDice: String(20 - id) });
  const turn = async () => {
    const { round, turnId } = (await desk.campaign()).setting;
    return [round, turnId];
  };
  return { ...desk, turn };
}

test('the players’ initiative is typed in after the start, and round 1 begins with the highest', async () => {
  const { act, change, turn } = await openEncounter();
  await act('join', { ids: FIGHTERS });
  for (const [id, initiative] of [
    [1, 2],
    [3, 2],
    [3, 25],
    [2, 1],
  ])
    await change('entities', id, { initiative });
  const turns = [];
  for (let count = 0; count < 6; count++) {
    turns.push(await turn());
    await act('next-turn');
  }
  expect(turns).toEqual([
    [1, 3],
    [1, 4],
    [1, 5],
    [1, 1],
    [1, 2],
    [2, 3],
  ]);
});

test('however initiative is changed, everyone has one turn in a round', async () => {
  const { act, change, turn } = await openEncounter();
  const changes = fc.array(fc.tuple(fc.constantFrom(...FIGHTERS), fc.nat(30)), { maxLength: 2 });
  const property = fc.asyncProperty(fc.array(changes, { minLength: 5, maxLength: 5 }), async (byTurn) => {
    await act('end-encounter');
    await act('join', { ids: FIGHTERS });
    const turns = [];
    for (const own of byTurn) {
      for (const [id, initiative] of own) await change('entities', id, { initiative });
      turns.push(await turn());
      await act('next-turn');
    }
    expect([turns.sort(), (await turn())[0]]).toEqual([FIGHTERS.map((id) => [1, id]), 2]);
  });
  await fc.assert(property, { numRuns: 20 });
});

test('whoever joins gets a turn in that round, and whoever leaves passes theirs on', async () => {
  const { act, change, turn } = await openEncounter();
  await act('join', { ids: [2, 3, 4] });
  await act('next-turn');
  await act('join', { ids: [1] });
  expect(await turn()).toEqual([1, 3]);
  await change('entities', 3, { initiative: null });
  expect(await turn()).toEqual([1, 1]);
  await act('next-turn');
  expect(await turn()).toEqual([1, 4]);
});

test('-5 in a wound box takes five hit points', async () => {
  const { act, campaign } = await openDesk();
  for (const dice of ['-5', '−2d1']) await act('wound', { id: 1, dice, heals: false });
  expect((await campaign()).entities[0].hp).toBe(14);
});

test('a new device does not take the place of one that was removed from a purse', async () => {
  const { add, change, remove, campaign, take } = await openDesk();
  await change('purses', 3, { goods: 'gem:10gp possession:1' });
  expect(await remove('entities', 7)).toEqual([
    'Lantern of Still Water is also gone from the purse Tansy and The abbey’s offerings.',
  ]);
  await add('entities', { kind: 'device', name: 'Crown' }, { kind: 'device', name: 'Orb', number: 10 });
  const { purses, entities } = await campaign();
  expect([purses[2].goods, ...entities.slice(-2).map(({ number }) => number)]).toEqual(['gem:10gp', 10, 11]);
  await expect(change('entities', 11, { number: 10 })).rejects.toThrow('Crown has the number 10 already');
  await take('undo');
  await take('undo');
  expect((await campaign()).purses[2].goods).toBe('gem:10gp possession:1');
});

test('no id is given out twice, after a removal or after Undo, and a drawing loses its link', async () => {
  const { add, change, remove, campaign, take } = await openDesk();
  await change('shapes', 1, { link: '#place-6' });
  await change('shapes', 2, { link: '#handout-3' });
  await remove('places', 6);
  await remove('handouts', 3);
  const addPlace = () => add('places', { name: 'Tor', x: 0, y: 0 });
  expect(await addPlace()).toBe(7);
  await take('undo');
  expect([await addPlace(), await add('handouts', { name: 'Plans' })]).toEqual([8, 4]);
  expect((await campaign()).shapes.filter(({ link }) => link)).toEqual([]);
});

test('of a split party, only those who are chosen travel, and the place that they leave stays secret', async () => {
  const { act, campaign } = await openDesk();
  await act('put', { ids: [1], location: 'out:/6.5,-0.86603,0,0,6,Eel Hollow' });
  const journey = { toId: 2, prefer: 'shortest' };
  await expect(act('travel', journey)).rejects.toThrow(
    'The party has split: Mira Vale at Eel Hollow; Brother Osk and Tansy at Reedwick.',
  );
  await act('travel', { ...journey, fromId: 1 });
  const { entities, journal } = await campaign();
  expect(entities.slice(0, 3).map(({ location }) => location.split(',').at(-1))).toEqual([
    'Eel Hollow',
    'Heron Ferry',
    'Heron Ferry',
  ]);
  expect(journal.at(-1).text).toMatch(/^Brother Osk and Tansy travelled from Reedwick to Heron Ferry/);
  await act('travel', { ...journey, fromId: 6 });
  expect((await campaign()).places[5].secret).toBe(true);
});

test('nobody travels during an encounter', async () => {
  const { act } = await openDesk();
  await act('join', { ids: [1, 4] });
  await expect(act('travel', { toId: 2, prefer: 'shortest' })).rejects.toThrow('An encounter is under way');
});

test('a pasted table is rolled, and its monsters start an encounter once', async () => {
  const { act, change, campaign } = await openDesk();
  await change('entities', 4, { hp: 0, secret: true });
  const id = await act('paste-table', { name: 'Ambush', text: '1-6 2d1 fen wolves by the wolves’ den' });
  await act('roll-table', { id });
  expect((await campaign()).rollTables.at(-1)).toMatchObject({
    result: '2 fen wolves by the wolves’ den',
    resultHoardIds: [1],
  });
  await act('meet-result', { id });
  await expect(act('meet-result', { id })).rejects.toThrow('no monsters waiting');
  const { entities, setting } = await campaign();
  expect([setting.round, entities.filter(({ initiative }) => initiative !== null)]).toMatchObject([
    1,
    [
      { id: 1 },
      { id: 2 },
      { id: 3 },
      { name: 'Fen wolf 3', hp: 11, secret: false },
      { name: 'Fen wolf 4', groupId: 2 },
    ],
  ]);
});
