import { expect, test } from 'vitest';
import { renderHandout } from '#shared/campaign/handout/render.ts';
import { locationAt, locationOn } from '#shared/campaign/map/whereabouts.ts';
import { forPlayers } from '#shared/campaign/players/projection.ts';
import { textOf } from '#shared/core/xml/tree.ts';
import { openDesk } from './desk.ts';

const ABBEY_PLAN = '[placeId]=4 [x]=9 [y]=2 [scale]=40 [width]=900 [height]=600';
const [SHEET, REPORT] = [0, 1];

async function openTable() {
  const desk = await openDesk();
  const handout = async (index) => {
    const campaign = await desk.campaign();
    return textOf(renderHandout(campaign, campaign.handouts[index]).value.article);
  };
  return {
    ...desk,
    handout,
    stage: async () => textOf((await desk.act('display')).stage.tree),
    seen: async () => JSON.stringify(forPlayers(await desk.campaign())),
    putInCrypt: async (ids) =>
      desk.act('put', {
        ids,
        location: locationOn(await desk.campaign(), { placeId: 4, level: 0 }, { x: 15, y: 2 }),
      }),
  };
}

test('the Treasure report names the Lantern only once it is no secret', async () => {
  const { act, change, handout } = await openTable();
  await act('roll-hoard', { id: 2 });
  await act('split', { id: 2, purseIds: [3] });
  expect(await handout(REPORT)).toContain('Share of The abbey’s offerings');
  expect(await handout(REPORT)).not.toMatch(/Lantern|possession/);
  await change('entities', 7, { secret: false });
  expect((await handout(REPORT)).match(/Lantern of Still Water/g)).toHaveLength(2);
});

test('a Character sheet names no secret place or room, even while the room is renamed', async () => {
  const { act, change, campaign, handout } = await openTable();
  const { places } = await campaign();
  await act('put', { ids: [1], location: locationAt(places[5]) });
  expect(await handout(SHEET)).not.toMatch(/Eel Hollow|6\.5/);
  await act('put', { ids: [1], location: locationAt(places[3], { level: 0, area: 'crypt' }) });
  for (const text of ['Crypt', 'Cr', '', 'Tomb']) {
    await change('shapes', 9, { text });
    expect(await handout(SHEET)).toContain('Sunken AbbeyTraits');
  }
  await change('shapes', 9, { secret: false });
  expect(await handout(SHEET)).toContain('Sunken Abbey, ground floor, Tomb');
});

test('no token stands in a secret room, and a floor plan goes when its place is made secret', async () => {
  const { act, change, send, stage, putInCrypt } = await openTable();
  await putInCrypt([4]);
  await send('stage', ABBEY_PLAN);
  expect(await stage()).toMatch(/^NaveVestryFontSunken Abbey/);
  await change('shapes', 9, { secret: false });
  expect(await stage()).toContain('CryptFontF1');
  await change('places', 4, { secret: true });
  expect((await act('display')).stage).toBeNull();
});

test('what hangs on a secret stays secret when that is removed', async () => {
  const { act, add, change, remove, seen } = await openTable();
  const purseId = await add('purses', { name: 'Tithes', ownerId: 6, money: 'gp:0,0,0,99,0' });
  await add('effects', { name: 'Undying', begins: '1-0-0-0:0:0', affectedIds: [6] });
  await act('pay', { fromId: purseId, toId: 1, amount: '5gp', text: '' });
  await change('hoards', 1, { secret: true });
  for (const id of [1, 2]) {
    await act('roll-hoard', { id });
    await act('split', { id, purseIds: [3] });
  }
  await act('put', { ids: [1, 2, 3], location: 'out:/6.5,-0.86603,0,0,6,Eel Hollow' });
  await act('travel', { toId: 2, prefer: 'shortest' });
  await act('put', { ids: [4], location: 'out:/6.5,-0.86603,0,0,6,Eel Hollow' });
  const before = await seen();
  expect(before).not.toMatch(/Tithes|Undying|wolves’ den|Lantern|Eel Hollow:|Travelled|,Eel Hollow/);
  for (const [kind, id] of [
    ['entities', 6],
    ['entities', 7],
    ['purses', purseId],
    ['hoards', 1],
    ['places', 6],
  ]) {
    await remove(kind, id);
    expect(await seen()).toBe(before);
  }
});

test.each(['paragraph "Half a sente', 'if $not(', 'parag', 'for hero in', 'end'])(
  'a handout stays on show while its template ends in “%s”',
  async (line) => {
    const { change, send, stage } = await openTable();
    await send('stage', '[handout]=3');
    await change('handouts', 3, { template: `heading 1 "Dry boots"\n${line}` });
    expect(await stage()).toBe(line.startsWith('paragraph') ? 'Dry bootsHalf a sente' : 'Dry boots');
  },
);
