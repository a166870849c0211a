// Real browser pages at phone sizes, each with a storage of its own.
import fs from 'node:fs';
import path from 'node:path';
import { _electron } from 'playwright-core';
import { appEnv, press, ROOT_FLAGS } from './driver.ts';

const HEIGHTS = { 320: 568, 390: 760 };

export async function openPhones(dir) {
  const electron = await _electron.launch({
    executablePath: process.execPath,
    args: [path.join(import.meta.dirname, 'phone-browser.cjs'), ...ROOT_FLAGS],
    env: appEnv(path.join(dir, 'phones')),
    colorScheme: null,
  });
  const context = electron.context();
  const faults = [];
  context.setDefaultTimeout(30_000);
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('console', (message) => {
    // A refusal and a cut connection are logged like this, and are no faults.
    const isFault = message.type() === 'error' && !message.text().startsWith('Failed to load resource');
    if (isFault) faults.push(message.text());
  });
  await context.addInitScript(forbidSecureApis);
  let count = 0;

  return {
    /** What the pages threw or logged as errors. */
    faults,
    close: () => electron.close(),
    /** Pages with the same `phone` are tabs of one browser. */
    async open(address, { width = 390, phone = `phone ${count++}` } = {}) {
      const opened = electron.waitForEvent('window');
      await electron.evaluate(
        ({ BrowserWindow }, [partition, size]) => {
          const webPreferences = { partition, backgroundThrottling: false, spellcheck: false };
          return new BrowserWindow({ ...size, frame: false, webPreferences }).loadURL('about:blank');
        },
        [phone, { width, height: HEIGHTS[width] }],
      );
      const page = await opened;
      await page.setViewportSize({ width, height: HEIGHTS[width] });
      const session = await context.newCDPSession(page);
      await session.send('Emulation.setScrollbarsHidden', { hidden: true });
      await page.goto(address);
      return page;
    },
  };
}

/** 127.0.0.1 is a secure context, which a private address is not. So these are gone, and a look at one is a fault. */
function forbidSecureApis() {
  const forbidden = new Map([
    [Crypto.prototype, 'subtle randomUUID'],
    [
      Navigator.prototype,
      'clipboard credentials locks mediaDevices serviceWorker share storage userAgentData wakeLock',
    ],
    [window, 'caches cookieStore Notification WebTransport'],
  ]);
  for (const [owner, names] of forbidden) {
    for (const name of names.split(' '))
      Object.defineProperty(owner, name, { get: () => console.error(`${name} needs a secure context`) });
  }
}

/** Presses the button, and returns what the code holds. The dialog stays open. */
export async function share(home, dataDir) {
  await press(home, 'Share with the table');
  await home.getByRole('img', { name: 'The code for phones to scan' }).waitFor();
  const { address, port, code } = JSON.parse(fs.readFileSync(path.join(dataDir, 'phones.json'), 'utf8'));
  return `http://${address}:${port}/#${code}`;
}

export async function nameSeats(home, names) {
  for (const [column, name] of names.entries())
    await home.getByLabel(`Name of player ${column + 1}`).fill(name);
  await home.keyboard.press('Tab');
}

export function choose(phone, row, segment) {
  return phone
    .getByRole('radiogroup', { name: row, exact: true })
    .getByLabel(segment, { exact: true })
    .click();
}

export function field(phone, row) {
  return phone.getByRole('textbox', { name: row, exact: true });
}

/** By the short address and the PIN that the open dialog shows. */
export async function knock(home, phones, name, options) {
  const [address, pin] = await home.getByRole('definition').allTextContents();
  const phone = await phones.open(`http://${address}`, options);
  await phone.getByLabel('Your name').fill(name);
  await phone.getByLabel('PIN').fill(pin.trim());
  return phone;
}
