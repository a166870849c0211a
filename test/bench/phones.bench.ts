import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PhoneLink } from '#shared/phones/link.ts';
import { callFrom, goTo, launch, press } from '../e2e/driver.ts';
import { field, openPhones, share } from '../e2e/phones.ts';
import { scratchDir } from '../support/files.ts';
import { median, percentile, report } from './measure.ts';

const GUESTS = 12;
/** Each guest types four keys a second, without a break. */
const BETWEEN_KEYS_MS = 250;
const ROUNDS = 8;
const KEYS_PER_ROUND = 15;
const ROW = 'Card points';

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const dataDir = path.join(dir, 'library');
  const [app, phones] = await Promise.all([launch({ dataDir }), openPhones(dir)]);
  const links = [];
  try {
    const home = await app.home();
    await goTo(home, 'Scores');
    await home.getByRole('spinbutton', { name: 'Players' }).fill(String(GUESTS));
    await press(home, 'New sheet for Agricola');
    const address = await share(home, dataDir);
    await press(home, 'Done');
    const [{ module }] = await callFrom(home, 'score:sheets');
    const control = module.controls.findIndex(({ title }) => title === ROW);

    const phone = await phones.open(address);
    await press(phone, 'Player 1');
    await field(phone, ROW).focus();
    const bytes = await phone.evaluate(pageBytes);
    report('the page as sent, with its font', bytes / 1000, 'the limit', 100, { atMost: 1, unit: 'kB' });

    // Real phones do not share the host's processor, so the others are the page's link without a browser around it.
    for (let seat = 1; seat <= GUESTS; seat++) links.push(await joinedLink(address));
    for (const [index, link] of links.entries()) if (index > 0) await link.sit(index + 1);
    const frame = median(await home.evaluate(frameLengths));

    const guestTimes = await whileTyping(links.slice(1), 2, control, () =>
      keystrokes(phone, home, ROUNDS * KEYS_PER_ROUND),
    );
    const what = `a guest's keystroke to the host's painted total, ${GUESTS} guests typing`;
    report(`${what}, median`, median(guestTimes), 'a frame', frame, { atMost: 4 });
    report(`${what}, 95th percentile`, percentile(guestTimes, 0.95), 'a frame', frame, { atMost: 4 });

    // The first seat goes to a guest whose keys leave its total alone, so that only the host's keys change it.
    await press(phone, 'Change seat');
    await phone.getByText('Which seat is yours?').waitFor();
    await phone.goto('about:blank');
    await links[0].sit(1);
    await home.getByLabel('Bonus points, Player 1', { exact: true }).focus();
    const alone = [];
    const inCompany = [];
    for (let round = 0; round < ROUNDS; round++) {
      alone.push(...(await keystrokes(home, home, KEYS_PER_ROUND)));
      inCompany.push(...(await whileTyping(links, 1, control, () => keystrokes(home, home, KEYS_PER_ROUND))));
    }
    for (const [name, part] of [
      ['median', 0.5],
      ['95th percentile', 0.95],
    ]) {
      const typing = `the host's keystroke to its total, ${GUESTS} guests typing, ${name}`;
      report(typing, percentile(inCompany, part), 'with none typing', percentile(alone, part), {
        atMost: 1.2,
      });
    }
  } finally {
    for (const link of links) link.stop();
    await Promise.all([phones.close(), app.quit()]);
  }
}

async function joinedLink(address) {
  const { origin, hash } = new URL(address);
  const link = new PhoneLink({
    onchange: () => undefined,
    // Node's `fetch` would take a fifth of a core from the host.
    post: async (name, { body, headers, ...options }) => {
      const request = http.request(`${origin}/api/${name}`, { ...options, headers: { ...headers, origin } });
      const [response] = await once(request.end(body), 'response');
      return { status: response.statusCode, json: () => json(response) };
    },
  });
  await link.enter('join', { code: hash.slice(1) });
  while (!link.state.view) await sleep(10);
  return link;
}

/** In the first seat the keys are `0`, `00` and so on, which are written like any others and change no total. */
async function whileTyping(links, firstSeat, control, measure) {
  let isTyping = true;
  const typists = links.map(async (link, index) => {
    const seat = firstSeat + index;
    await sleep((BETWEEN_KEYS_MS * index) / links.length);
    for (let key = 0; isTyping; key++) {
      const answer = seat === 1 ? '0'.repeat(1 + (key % 2)) : String(1 + ((key * 7 + seat) % 30));
      link.edit({ kind: 'answer', seat, control, row: ROW, answer }, '');
      await sleep(BETWEEN_KEYS_MS * (0.5 + Math.random()));
    }
  });
  const times = await measure();
  isTyping = false;
  await Promise.all(typists);
  if (links.some(({ state }) => state.refused.length > 0 || !state.isConnected))
    throw new Error('A guest was refused');
  return times;
}

/** From the key event's own time stamp in one page to just after the frame that shows another total in the host's. */
async function keystrokes(typist, home, count) {
  const times = [];
  for (let stroke = -2; stroke < count; stroke++) {
    await Promise.all([typist.evaluate(watchKey), home.evaluate(watchTotal)]);
    await sleep(60 + 40 * Math.random());
    await typist.keyboard.press(stroke % 2 === 0 ? '7' : 'Backspace');
    await sleep(80);
    const painted = await home.evaluate(() => window.painted);
    if (stroke >= 0) times.push(painted - (await typist.evaluate(() => window.pressed)));
  }
  return times;
}

/** Runs in a page, like the rest. Both pages read the computer's one clock. */
function watchKey() {
  const note = ({ timeStamp }) => (window.pressed = performance.timeOrigin + timeStamp);
  addEventListener('keydown', note, { once: true, capture: true });
}

function watchTotal() {
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
        port2.postMessage(null);
      });
    });
    observer.observe(document.querySelector('output'), {
      characterData: true,
      childList: true,
      subtree: true,
    });
  });
}

async function frameLengths() {
  const starts = [];
  while (starts.length < 60) starts.push(await new Promise(requestAnimationFrame));
  return starts.slice(1).map((start, index) => start - starts[index]);
}

async function pageBytes() {
  await document.fonts.ready;
  const loaded = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
  return loaded
    .filter(({ name }) => !name.includes('/api/'))
    .reduce((all, file) => all + file.transferSize, 0);
}
