import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { MARKUP } from '../support/samples.ts';
import { NUMBERS, PLAYERS, SEGMENTS, startAgricola, TOTALS, totalsOn } from './agricola.ts';
import { enter, openDisplay, openPart, openSample } from './campaign.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';
import { choose, field, knock, nameSeats, openPhones, share } from './phones.ts';

async function openTable() {
  const desk = makeDesk();
  const [app, phones] = await Promise.all([desk.start(), openPhones(desk.dir)]);
  onTestFinished(async () => {
    await phones.close();
    expect(phones.faults).toEqual([]);
  });
  return { desk, app, phones, home: await app.home() };
}

const sign = (page) => page.getByRole('region', { name: 'Sharing with the table' });
const cell = (home, label) => home.getByLabel(label, { exact: true });
const lines = async (list) =>
  (await list.getByRole('listitem').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));

/** Chromium's own offline mode, for this page alone. */
async function lineOf(phone) {
  const session = await phone.context().newCDPSession(phone);
  await session.send('Network.enable');
  const set = (offline) =>
    session.send('Network.emulateNetworkConditions', {
      offline,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: -1,
    });
  return { cut: () => set(true), mend: () => set(false) };
}

test('four guests score a game, through a reload, a cut connection and a kill of the host', async () => {
  const table = await openTable();
  const { desk, phones } = table;
  let { home } = table;
  await startAgricola(home);
  await nameSeats(home, PLAYERS);
  expect(await sign(home).count()).toBe(0);
  const link = await share(home, desk.dataDir);
  const squares = encode(link, { border: 4, boostEcc: true }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])),
  );
  const drawn = await home
    .getByRole('img', { name: 'The code for phones' })
    .locator('path')
    .getAttribute('d');
  expect(drawn.match(/M\d+ \d+/g)).toEqual(squares);
  await press(home, 'Done');

  const guests = [];
  for (const [column, name] of PLAYERS.entries()) {
    guests.push(await phones.open(link, { width: column % 2 === 0 ? 390 : 320 }));
    await press(guests[column], name);
  }
  const [red, blue, green, yellow] = guests;
  expect(red.url()).not.toContain('#');
  await Promise.all(
    guests.map(async (phone, column) => {
      for (const [row, labels] of Object.entries(SEGMENTS)) await choose(phone, row, labels[column]);
    }),
  );
  const typeNumbers = async (column) => {
    for (const [row, numbers] of Object.entries(NUMBERS))
      await field(guests[column], row).fill(String(numbers[column]));
  };

  // Steps, a sum with our own sign, and a reload.
  await typeNumbers(0);
  await field(red, 'Rooms').fill('');
  await red.getByRole('button', { name: '1 more: Rooms' }).click({ clickCount: 5 });
  await press(red, '1 less: Rooms');
  await field(red, 'Card points').fill('2');
  await press(red, 'Plus');
  await red.keyboard.type('3');
  await red.reload();
  await expect.poll(() => red.getByLabel('Your total').innerText()).toBe(TOTALS[0]);
  await expect.poll(() => cell(home, 'Card points, Red').inputValue()).toBe('2+3');

  // With the line cut, the phone adds up by itself. The host fills the same cell meanwhile.
  const line = await lineOf(blue);
  await line.cut();
  await typeNumbers(1);
  await cell(home, 'Rooms, Blue').fill('9');
  await blue.getByText('Offline, 7 changes kept').waitFor();
  expect(await blue.getByLabel('Your total').innerText()).toBe(TOTALS[1]);
  await line.mend();
  await expect.poll(() => cell(home, 'Rooms, Blue').inputValue()).toBe('3');

  // What is typed while the host is dead arrives after one click.
  await press(home, 'Hide totals');
  await green.getByText('Hidden', { exact: true }).waitFor();
  await table.app.kill();
  await Promise.all([typeNumbers(2), typeNumbers(3)]);
  await field(yellow, 'Rooms').fill('30');
  await press(green, 'I’m done');
  await green.getByText('Offline, 8 changes kept').waitFor();
  home = await (await desk.start()).home();
  await home.getByRole('table').waitFor();
  expect(await sign(home).count()).toBe(0);
  expect(await share(home, desk.dataDir)).toBe(link);
  await press(home, 'Done');
  await expect.poll(() => cell(home, 'Rooms, Yellow').inputValue()).toBe('30');
  await cell(home, 'Rooms, Yellow').fill('3');
  await expect.poll(() => field(yellow, 'Rooms').inputValue()).toBe('3');
  await expect
    .poll(() => lines(sign(home)))
    .toEqual(['Red : joined', 'Blue : joined', 'Green : done', 'Yellow : joined']);

  await press(home, 'Reveal totals');
  await expect.poll(() => totalsOn(home)).toEqual(TOTALS);
  const result = ['1st Blue 46', '2nd Red 30', '2nd Yellow 30', '4th Green −17'];
  for (const [column, phone] of guests.entries()) {
    const own = result.map((text) => text.replace(PLAYERS[column], '$& you'));
    await expect.poll(() => lines(phone.getByRole('list', { name: 'The result' }))).toEqual(own);
  }
  await press(home, 'Finish');
  await press(home, 'Save to history');
  await expect.poll(() => lines(red.getByRole('list', { name: 'Final result' }))).toEqual(result);
  await press(sign(home), 'Stop');
  await red.getByText('Sharing has ended').waitFor();
  expect(await sign(home).count()).toBe(0);
}, 300_000);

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
  await press(home, 'Close');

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
