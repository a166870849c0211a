import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPart } from '../e2e/campaign.ts';
import { goTo, launch, press } from '../e2e/driver.ts';
import { scratchDir, writeFiles } from '../support/files.ts';
import { mebibytesOf, median, report } from './measure.ts';

const FRAME_MS = 1000 / 60;
const EDIT_ROUNDS = 60;
const EVENINGS = 3;
const LARGE = 15_000;

export default async function () {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const dataDir = path.join(dir, 'library');
  const files = writeFiles(
    dir,
    Object.fromEntries([400, 4000, LARGE].map((size) => [`${size}.xml`, campaignOf(size)])),
  );
  await withApp(launch({ dataDir, files }), async (app) => {
    const home = await app.home();
    while ((await callIn(home, 'campaign:list', {})).length < 4) await sleep(250);
    for (const [edit, [small, large]] of Object.entries(await home.evaluate(timeEdits, EDIT_ROUNDS)))
      report(`${edit} among 5,000 records`, median(large), 'among 500', median(small), { atMost: 1.5 });
    await callIn(home, 'campaign:open', { campaignId: `size-${LARGE}` });
  });

  const bareWindow = {
    executable: process.execPath,
    args: [path.join(import.meta.dirname, 'bare-window.cjs')],
  };
  const bare = await withApp(launch({ dataDir: path.join(dir, 'bare'), build: bareWindow }), (app) =>
    sleep(3000).then(() => mebibytesOf(app)),
  );
  const evenings = [];
  for (let round = 0; round < EVENINGS; round++) {
    const copy = path.join(dir, `evening ${round}`);
    fs.cpSync(dataDir, copy, { recursive: true });
    evenings.push(await withApp(launch({ dataDir: copy }), playEvening));
  }
  for (const what of Object.keys(evenings[0].gaps)) {
    const gap = median(evenings.map(({ gaps }) => gaps[what]));
    report(`longest gap ${what}`, gap, 'a frame', FRAME_MS, { atMost: 6 });
  }
  const memory = median(evenings.map(({ mebibytes }) => mebibytes));
  report('memory after all that', memory, 'a bare window', bare, { atMost: 2, unit: 'MiB' });
}

async function playEvening(app) {
  const home = await app.home();
  await home.locator('main').waitFor();
  await sleep(2000);
  await home.evaluate(watchFrames);
  const gaps = {};
  for (const [what, act] of Object.entries(actions(home))) {
    await home.evaluate(() => (window.longestGap = 0));
    await act();
    await sleep(300);
    gaps[what] = await home.evaluate(() => window.longestGap);
  }
  return { gaps, mebibytes: await mebibytesOf(app) };
}

/** With `size` entities, a tenth as many places and routes, and some of everything else: 1.25 times `size` in all. */
function campaignOf(size) {
  const list = (kind, name, share, fieldsOf) => {
    const records = Array.from({ length: size * share }, (_, index) => {
      const fields = Object.entries(fieldsOf(index + 1)).map(([key, value]) => `<${key}>${value}</${key}>`);
      return `<${name} id="${index + 1}">${fields.join('')}</${name}>`;
    });
    return `<${kind}>${records.join('\n')}</${kind}>`;
  };
  const [places, across] = [size / 10, Math.ceil(Math.sqrt(size / 10))];
  const spot = (id) => ({ x: (id % across) * 3, y: Math.floor(id / across) * 3 + (id % 2) });
  const placeOf = (id) => (id <= 4 ? 1 : (id % places) + 1);
  const entity = (id) => ({
    kind: id <= 4 ? 'pc' : 'monster',
    name: `${id <= 4 ? 'Hero' : 'Goblin'} ${id}`,
    groupId: id <= 4 ? 1 : 2 + (id % (size / 100 - 1)),
    hp: 9,
    maxHp: 9,
    movement: 'onland:12',
    location: `out:/${spot(placeOf(id)).x},${spot(placeOf(id)).y},0,0,${placeOf(id)},Farm`,
    fields: '[Armour]=12 [Attack]=+4',
  });
  return `<setting id="1"><name>Size ${size}</name>${[
    list('entities', 'entity', 1, entity),
    list('places', 'place', 0.1, (id) => ({ name: `Farm ${id}`, ...spot(id) })),
    list('routes', 'route', 0.1, (id) => ({ fromId: id, toId: Math.max(1, id - (id % 3 ? 1 : across)) })),
    list('groups', 'group', 0.01, (id) => ({ name: `Band ${id}` })),
    list('purses', 'purse', 0.01, (id) => ({ name: `Purse ${id}`, ownerId: id, money: 'gp:0,0,0,9999,0' })),
    list('shapes', 'shape', 0.01, (id) => ({
      kind: 'circle',
      points: [0, 1].map((r) => `${spot(id * 9).x + r} ${spot(id * 9).y}`).join(' '),
    })),
    list('journal', 'entry', 0.015, (id) => ({ at: '1-0-0-8:0:0', text: `Day ${id}` })),
    list('effects', 'effect', 0.005, (id) => ({
      name: `Spell ${id}`,
      begins: '1-0-0-8:0:0',
      affectedIds: id,
    })),
  ].join('\n')}</setting>`;
}

/** Runs in the page. An edit is saved, and then what it changed is fetched, as the desk does. */
async function timeEdits(rounds) {
  const call = async (name, input) => {
    const reply = JSON.parse(await window.sideboard.call(`campaign:${name}`, JSON.stringify(input)));
    if (!reply.ok) throw new Error(JSON.stringify(reply.problems));
    return reply.value;
  };
  const edits = {
    'typing a note': (n) => [
      'change',
      { kind: 'entities', id: 9, fields: { notes: `Note ${n}` }, run: 'typing' },
    ],
    'renaming a place': (n) => ['change', { kind: 'places', id: 9, fields: { name: `Tor ${n}` } }],
    'adding a monster': () => ['add', { kind: 'entities', records: [{ kind: 'monster', name: 'Eel' }] }],
    'a wound': (n) => ['wound', { id: 1, dice: 'd4', heals: n % 2 === 0 }],
    'the next turn': () => ['next-turn', {}],
    'a payment': () => ['pay', { fromId: 1, toId: 2, amount: '1gp', text: '' }],
  };
  const times = {};
  const campaigns = ['size-400', 'size-4000'].map((campaignId) => ({ campaignId, since: 0 }));
  for (const campaign of campaigns) {
    await call('join', { ...campaign, ids: [1, 2, 3, 4, 5, 6] });
    campaign.since = (await call('desk', campaign)).revision;
  }
  for (let round = 0; round < rounds; round++) {
    for (const [what, edit] of Object.entries(edits)) {
      for (const [index, campaign] of campaigns.entries()) {
        const [[name, input], began] = [edit(round), performance.now()];
        await call(name, { ...campaign, ...input });
        campaign.since = (await call('changes', campaign)).revision;
        (times[what] ??= [[], []])[index].push(performance.now() - began);
      }
    }
  }
  return times;
}

function actions(home) {
  const { mouse } = home;
  const repeat = async (times, act) => {
    for (let n = 0; n < times; n++) await act(n).then(() => sleep(30));
  };
  const open = (part, css) => openPart(home, part).then(() => home.locator(css).first().waitFor());
  return {
    'opening the campaign': () =>
      goTo(home, 'Campaign').then(() => home.locator('[data-row]').first().waitFor()),
    'scrolling the party': () => mouse.move(500, 400).then(() => repeat(30, () => mouse.wheel(0, 3000))),
    'typing a name': () =>
      home.getByLabel('Name', { exact: true }).pressSequentially(' the Bold', { delay: 60 }),
    'starting an encounter': () =>
      press(home, 'Start an encounter').then(() => press(home, 'Roll initiative')),
    'opening the map': () => open('Map', '[role=application] svg'),
    'dragging the map': async () => {
      await mouse.move(500, 400);
      await mouse.down();
      await repeat(30, (n) => mouse.move(500 + 4 * n, 400 + 2 * n));
      await mouse.up();
    },
    'zooming the map': () => repeat(30, () => mouse.wheel(0, -40)),
    'opening the other parts': async () => {
      for (const part of ['Treasure', 'Calendar', 'Display', 'Party']) await open(part, '.split');
    },
  };
}

function watchFrames() {
  let last = performance.now();
  const note = () => {
    const now = performance.now();
    [window.longestGap, last] = [Math.max(window.longestGap, now - last), now];
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

async function withApp(launching, work) {
  const app = await launching;
  try {
    return await work(app);
  } finally {
    await app.quit();
  }
}

async function callIn(page, name, input) {
  return JSON.parse(
    await page.evaluate((args) => window.sideboard.call(...args), [name, JSON.stringify(input)]),
  ).value;
}
