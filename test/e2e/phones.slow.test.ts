import { expect, test } from 'vitest';
import { guestsOf } from '../support/phone-guests.ts';
import { MARKUP } from '../support/samples.ts';
import { startAgricola } from './agricola.ts';
import { enter, openDisplay, openPart, openSample } from './campaign.ts';
import { goTo, press } from './driver.ts';
import { cell, openTable, sign } from './phone-table.ts';
import { field, knock, nameSeats, share } from './phones.ts';

/** Runs in main: how many servers listen, and whether the code that makes one has been loaded. */
function serverState() {
  const fs = process.getBuiltinModule('fs');
  const loaded = Object.keys(process.getBuiltinModule('module')._cache).filter((file) =>
    file.endsWith('.cjs'),
  );
  return {
    servers: process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length,
    isLoaded: loaded.some((file) => fs.readFileSync(file, 'utf8').includes('SIDEBOARD_PHONE_PORT')),
  };
}

test('a guest comes in by the PIN, and follows from a sheet to a set-up and the players’ display', async () => {
  const { desk, app, phones, home } = await openTable();
  await startAgricola(home);
  await nameSeats(home, [MARKUP]);
  const link = await share(home, desk.dataDir);
  const phone = await knock(home, phones, '<b id="injected">Red', { width: 320, phone: 'the one' });
  const pin = await phone.getByLabel('PIN').inputValue();
  await phone.getByLabel('PIN').fill(pin.replace(/\d/, (digit) => (Number(digit) + 1) % 10));
  await press(phone, 'Ask to join');
  await phone.getByText('That is not the PIN').waitFor();
  await phone.getByLabel('PIN').fill(pin);
  await press(phone, 'Ask to join');
  await press(home, 'Let in <b id="injected">Red');
  await press(phone, MARKUP);
  await field(phone, 'Rooms').fill(MARKUP);
  await expect.poll(() => cell(home, `Rooms, ${MARKUP}`).inputValue()).toBe(MARKUP);
  for (const page of [home, phone]) expect(await page.locator('#injected').count()).toBe(0);

  // Scanning the code again opens another tab, which takes over the seat.
  const tab = await phones.open(link, { phone: 'the one' });
  await expect.poll(() => field(tab, 'Rooms').inputValue()).toBe(MARKUP);
  await press(phone, 'Use this tab');
  await tab.getByText('Open in another tab').waitFor();
  await press(home, `Free seat of ${MARKUP}`);
  await phone.getByText('Which seat is yours?').waitFor();
  await press(home, 'Done');

  await goTo(home, 'Randomizer');
  await press(home, 'Draw');
  expect(await share(home, desk.dataDir)).toBe(link);
  await press(home, 'Done');
  await press(home, 'Full screen');
  await press(home.getByRole('dialog'), 'Checklist');
  const boxes = home.getByRole('dialog').getByRole('checkbox');
  const ours = phone.getByRole('list').last().getByRole('checkbox');
  await boxes.first().check();
  await ours.nth(1).check();
  await expect
    .poll(() => Promise.all([ours.first().isChecked(), boxes.nth(1).isChecked()]))
    .toEqual([true, true]);
  await press(home, 'Done');

  await openSample(home);
  await openPart(home, 'Display');
  await share(home, desk.dataDir);
  await press(home, 'Done');
  await home.getByLabel('On show').selectOption('The reeve’s letter');
  await enter(home, 'Chat line', MARKUP);
  await phone.getByRole('log').getByText(MARKUP).waitFor();
  await expect.poll(() => phone.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  // A window that opens later has the sign too, and Quit closes the door without ending the evening.
  await sign(await openDisplay(app, home)).waitFor();
  await app.quit();
  await phone.getByText('Offline').waitFor();
  await expect(fetch(link)).rejects.toThrow();
}, 300_000);

test('the app loads and opens nothing until asked, refuses what it should, and still serves its guest', async () => {
  const { desk, app, phones, home } = await openTable();
  await goTo(home, 'Scores');
  await press(home, 'New sheet for Round by round');
  await home.getByRole('table').waitFor();
  expect(await app.electron.evaluate(serverState)).toEqual({ servers: 0, isLoaded: false });
  await home.clock.install();
  const link = await share(home, desk.dataDir);
  expect(await app.electron.evaluate(serverState)).toEqual({ servers: 1, isLoaded: true });
  await home.clock.fastForward(20_000);
  await home.getByText('The firewall', { exact: true }).waitFor();

  const phone = await phones.open(link, { width: 320 });
  await press(phone, 'Player 1');
  await field(phone, 'Round 1').waitFor();
  const { request, post, join, code } = guestsOf(() => link);
  const guest = await join(2);
  const { key } = guest;
  const body = '{"stamp":""}';
  const pin = (await home.getByRole('definition').last().innerText()).replace(' ', '');
  const statuses = {
    allowed: await request('/api/view', { key, body }),
    otherHost: await request('/api/view', { key, body, headers: { host: 'sideboard.test' } }),
    otherOrigin: await request('/api/view', { key, body, headers: { origin: 'http://sideboard.test' } }),
    wrongCode: await post('join', { code: 'guess' }),
    wrongKey: await request('/api/view', { key: code(), body }),
    otherCall: await guest.post('score:sheets', {}),
    otherFile: await request('/../main/app.cjs', { method: 'GET' }),
    largeBody: await request('/api/change', { key, body: ' '.repeat(21_000) }),
  };
  expect(Object.fromEntries(Object.entries(statuses).map(([name, { status }]) => [name, status]))).toEqual({
    allowed: 200,
    otherHost: 403,
    otherOrigin: 403,
    wrongCode: 403,
    wrongKey: 401,
    otherCall: 400,
    otherFile: 404,
    largeBody: 413,
  });
  expect(await guest.answer(1, 0, '99')).toContain('not yours');
  for (let count = 0; count < 5; count++) await post('knock', { pin: 'guess', name: 'Red' });
  expect((await post('knock', { pin, name: 'Red' })).message).toContain('too often');
  await press(home, 'New PIN');
  await Promise.all(Array.from({ length: 14 }, () => join()));
  expect((await post('join', { code: code() })).message).toContain('full');
  const burst = () =>
    Promise.all(Array.from({ length: 60 }, async () => (await guest.post('none', {})).status));
  await expect.poll(burst, { interval: 1 }).toContain(429);

  await press(home, 'Done');
  await field(phone, 'Round 1').fill('12');
  await field(phone, 'Round 2').fill('5');
  await expect.poll(() => home.getByLabel('Total of Player 1').innerText()).toBe('17');
  await press(sign(home), 'Stop');
  await phone.getByText('Sharing has ended').waitFor();
  await expect.poll(() => app.electron.evaluate(serverState)).toMatchObject({ servers: 0 });
  await share(home, desk.dataDir);
  await phone.goto(
    link.replace(/:\d+/, `:${(await home.getByRole('definition').first().innerText()).split(':')[1]}`),
  );
  await phone.getByText('This code is no longer good').waitFor();
}, 300_000);
