import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { NUMBERS, PLAYERS, SEGMENTS, startAgricola, TOTALS, totalsOn } from './agricola.ts';
import { press } from './driver.ts';
import { cell, openTable, sign } from './phone-table.ts';
import { choose, field, nameSeats, share } from './phones.ts';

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
