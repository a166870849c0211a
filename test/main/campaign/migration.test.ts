// Both fixtures were written by the release with schema 8, after an evening with the sample.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { libraryFile } from '#main/store/connection.ts';
import { forPlayers } from '#shared/campaign/players/projection.ts';
import { sampleCampaign } from '#test/shared/campaign/sample.ts';
import { PROJECT_DIR, scratchDir } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { deskIn, SAMPLE_ID } from './desk.ts';

const fixture = (name) => gunzipSync(fs.readFileSync(path.join(PROJECT_DIR, 'test/fixtures/campaign', name)));

async function openReleased() {
  const dir = scratchDir(onTestFinished);
  fs.mkdirSync(path.join(dir, 'library'));
  fs.writeFileSync(libraryFile(path.join(dir, 'library')), fixture('played-v8.sqlite.gz'));
  return deskIn(await openLibrary({ dir }));
}

test('a released campaign is the same as its released file, and both keep their secrets', async () => {
  const desk = await openReleased();
  desk.write({ 'played.xml': fixture('played-v8.xml.gz') });
  expect((await desk.import('played.xml')).imported).toMatchObject([{ id: SAMPLE_ID, outcome: 'unchanged' }]);
  const campaign = await desk.campaign();
  expect(campaign.ledger.slice(4)).toMatchObject([
    {
      text: 'Share of The abbey’s offerings, with Lantern of Still Water',
      purseId: 3,
      hoardId: 2,
      entityIds: [7],
    },
    { text: 'From Mira Vale', purseId: 2, otherPurseId: 1 },
    { text: 'To Brother Osk', purseId: 1, otherPurseId: 2 },
  ]);
  expect(JSON.stringify(forPlayers(campaign))).not.toMatch(/Lantern|Heron Ferry/);
});

test('its Undo and Redo go all the way', async () => {
  const { campaign, steps, take } = await openReleased();
  const played = await campaign();
  expect(await steps()).toEqual({ undo: 'the turn', redo: 'moving the clock' });
  let count = 0;
  for (; (await steps()).undo; count++) await take('undo');
  expect([count, await campaign()]).toEqual([13, { ...sampleCampaign(), rollTables: [], tableRows: [] }]);
  for (; count > 0; count--) await take('redo');
  expect(await campaign()).toEqual(played);
  await take('redo');
  expect((await campaign()).setting.clock).not.toBe(played.setting.clock);
});

test('its encounter goes on, and the id of a place that it removed is not given out again', async () => {
  const { act, add, campaign } = await openReleased();
  await act('next-turn');
  expect((await campaign()).setting).toMatchObject({ round: 1, turnId: 3 });
  expect(await add('places', { name: 'Tor', x: 0, y: 0 })).toBe(7);
});

test('a campaign that was removed is in the Bin', async () => {
  const { call, cli } = await openReleased();
  const { items } = await cli('bin');
  expect([items, await call('campaign:list')]).toMatchObject([
    [{ kind: 'campaigns', title: 'Abandoned' }],
    [{ id: SAMPLE_ID }],
  ]);
  await cli('bin', 'restore', items[0].id);
  expect((await call('campaign:desk', { campaignId: 'abandoned' })).campaign.rolls).toMatchObject([
    { total: 2 },
  ]);
});
