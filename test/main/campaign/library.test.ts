import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { SAMPLE_XML, sampleCampaign, SEAL } from '#test/shared/campaign/sample.ts';
import { openLibrary } from '#test/support/library.ts';
import { openDesk, SAMPLE_ID } from './desk.ts';

const MIB = 2 ** 20;

const pictureMebibytes = ({ store }) =>
  Math.round(store.get('SELECT total(length(bytes)) AS bytes FROM campaign_pictures').bytes / MIB);

function addPicture({ act, desk, write }, mebibytes) {
  [desk.picks] = write({ 'Map.png': Buffer.concat([SEAL, randomBytes(mebibytes * MIB)]) });
  return act('add-pictures');
}

test('two imported campaigns of one name are both kept, and can be told apart', async () => {
  const library = await openDesk();
  library.write({ 'later.xml': SAMPLE_XML.replace('412-7-13-18:30:0', '413-0-0-9:0:0') });
  for (const outcome of ['added', 'unchanged'])
    expect((await library.import('later.xml')).imported).toMatchObject([
      { title: 'The Drowned Bell (2)', outcome },
    ]);
  expect((await library.cli('list', 'campaigns')).items).toMatchObject([
    { title: 'The Drowned Bell', detail: expect.stringMatching(/^14 Harvest 412, 9 entities/) },
    { title: 'The Drowned Bell (2)', detail: expect.stringMatching(/^1 Deepwinter 413/) },
  ]);
});

test('a removed campaign comes back from the Bin with its Undo, and emptying the Bin frees all of it', async () => {
  const desk = await openDesk();
  await addPicture(desk, 2);
  await desk.cli('remove', 'campaigns', SAMPLE_ID);
  expect([await desk.act('desk'), await desk.act('display')]).toEqual([null, null]);
  await expect(desk.act('roll', { dice: 'd6' })).rejects.toThrow('no longer in the library');
  await desk.cli('bin', 'restore', (await desk.cli('bin')).items[0].id);
  expect((await desk.steps()).undo).toBe('adding pictures');
  await desk.cli('remove', 'campaigns', SAMPLE_ID);
  expect(await desk.cli('bin', 'empty')).toMatchObject({ code: 0 });
  for (const table of ['campaigns', 'campaign_records', 'campaign_revisions', 'campaign_pictures', 'journal'])
    expect(desk.context.store.all(`SELECT 1 FROM ${table}`), table).toEqual([]);
});

test('the sample is reset to the original, and what was played comes back from the Bin', async () => {
  const { call, cli } = await openLibrary({ starter: true });
  const campaign = async () => (await call('campaign:desk', { campaignId: SAMPLE_ID })).campaign;
  await call('campaign:remove', { campaignId: SAMPLE_ID, kind: 'pictures', ids: [1] });
  await call('campaign:add', { campaignId: SAMPLE_ID, kind: 'groups', records: [{ name: 'Eels' }] });
  const played = await campaign();
  await call('library:reset', { kind: 'campaigns', id: SAMPLE_ID });
  expect(await campaign()).toEqual(sampleCampaign());
  await cli('bin', 'restore', (await cli('bin')).items[0].id);
  expect(await campaign()).toEqual(played);
});

test('removed pictures leave the library, but for the latest, which Undo brings back', async () => {
  const desk = await openDesk();
  for (let round = 0; round < 5; round++) await desk.remove('pictures', await addPicture(desk, 4));
  expect(pictureMebibytes(desk.context)).toBe(8);
  let steps = 0;
  for (; (await desk.steps()).undo; steps++) {
    await desk.take('undo');
    for (const picture of (await desk.campaign()).pictures)
      expect((await desk.act('picture', picture)).length).toBeGreaterThan(picture.bytes);
  }
  expect(steps).toBe(4);

  await desk.remove('pictures', await addPicture(desk, 12));
  expect(pictureMebibytes(desk.context)).toBe(12);
  await desk.take('undo');
  expect((await desk.campaign()).pictures).toHaveLength(2);
});

test('an edit reads no more of a large campaign than of a small one, and scans no entities', async () => {
  const desk = await openDesk();
  const { store } = desk.context;
  const rowsRead = async () => {
    const all = vi.spyOn(store, 'all');
    await desk.change('entities', 1, { notes: String(Math.random()) });
    await desk.change('places', 2, { x: Math.random() });
    await desk.add('entities', { kind: 'device', name: 'Net', number: 1 });
    await desk.act('join', { ids: [1, 4] });
    await desk.act('put', { ids: [4], location: 'out:/1,1' });
    await desk.act('next-turn');
    await desk.act('end-encounter');
    const queries = all.mock.calls.filter(([sql]) => sql.includes("'entities'"));
    const count = all.mock.results.flatMap(({ value }) => value).length;
    all.mockRestore();
    const plans = queries.map(([sql, ...values]) => store.get(`EXPLAIN QUERY PLAN ${sql}`, ...values).detail);
    expect(plans.filter((plan) => plan.endsWith('kind=?)'))).toEqual([]);
    return count;
  };
  await rowsRead();
  const few = await rowsRead();
  await desk.add(
    'entities',
    ...new Array(100).fill({ kind: 'monster', name: 'Eel', location: 'out:/0,0,0,0,3,' }),
  );
  expect(await rowsRead()).toBe(few);
});
