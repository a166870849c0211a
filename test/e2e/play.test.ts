import dgram from 'node:dgram';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import {
  bundled,
  HANDS,
  packageFiles,
  PICTURE,
  repositoryAnswers,
  RUNAWAY,
  stylesheet,
} from '../support/packages.ts';
import { serve } from '../support/server.ts';
import { goTo, press } from './driver.ts';
import { makeDesk } from './fixtures.ts';
import { boardOf, clickMoves, importQuietly, seat, startGame, statusOf } from './play.ts';

async function open(desk = makeDesk()) {
  const { dir } = desk;
  const app = await desk.start();
  const home = await app.home();
  return { app, desk, dir, home, add: (files) => importQuietly(home, ...writeFiles(dir, files)) };
}

const says = (page, text) => statusOf(page).getByText(text).waitFor();
const movesOn = (page) =>
  page.getByRole('list', { name: 'Moves so far' }).locator('.one-line').allTextContents();

/** Tic-tac-toe, with other programs than its own. */
function withPrograms(name, { xsl = bundled('tic-tac-toe', 'board.xsl'), js }) {
  const files = { 'rules.kif': bundled('tic-tac-toe', 'rules.kif'), 'b.xsl': xsl, ...(js && { 'b.js': js }) };
  return packageFiles(name, { gameName: name, stylesheet: 'b.xsl', user_interface: js && 'b.js' }, files);
}

test('a game is won by clicking on the board, with a crash, a look back and an undo on the way', async () => {
  const first = await open();
  await startGame(first.home, 'Four in a row', ['Yellow']);
  await clickMoves(first.home, ['column_1', 'column_7', 'column_2', 'column_7']);
  await first.app.kill();

  const { home } = await open(first.desk);
  await goTo(home, 'Play');
  await home.getByRole('button', { name: 'Red to move · 4 moves' }).click();
  await clickMoves(home, ['column_3', 'column_4']);
  const discs = () => boardOf(home).locator('.disc:not(.ghost)').count();
  // The keys still work after a click in the frame.
  await home.keyboard.press('Home');
  await says(home, 'The start');
  await home.keyboard.press('ArrowRight');
  await expect.poll(discs).toBe(1);
  await press(home, 'Back to now');
  await press(home, 'Undo');
  await says(home, 'Yellow to move');
  await clickMoves(home, ['column_7', 'column_4']);
  await says(home, 'Red wins');
  await expect.poll(() => boardOf(home).locator('.winning').count()).toBe(4);
});

test('the computer answers, Undo takes both moves back, and a hint is played with Enter', async () => {
  const { home } = await open();
  await goTo(home, 'Play');
  await press(home, 'Play Tic-tac-toe');
  await clickMoves(home, ['cell_11']);
  await expect.poll(() => movesOn(home)).toHaveLength(2);
  await press(home, 'Undo');
  await expect.poll(() => movesOn(home)).toEqual([]);
  await press(home, 'Redo');
  await expect.poll(() => movesOn(home)).toHaveLength(2);

  await press(home, 'Hint');
  const [, column, row] = /mark (\d) (\d)/.exec(await statusOf(home).getByText('Try mark').textContent());
  await boardOf(home).locator(`#cell_${column}${row}[data-selected]`).waitFor();
  await home.locator('[data-board]').press('Enter');
  await expect.poll(async () => (await movesOn(home))[2]).toBe(`mark ${column} ${row}`);
  await seat(home, 'X', 'Computer');
  await home.getByRole('button', { name: 'Play again' }).waitFor();
});

test('a long think can be cut short, paused and undone', async () => {
  const { home } = await open();
  await startGame(home, 'Breakthrough');
  await home.getByLabel('The computer thinks for').selectOption({ label: '30 s a move' });
  await clickMoves(home, ['cell_12 cell_13']);
  await says(home, 'Black is thinking');
  await press(home, 'Undo');
  await says(home, 'White to move');
  await clickMoves(home, ['cell_22 cell_23']);
  await press(home, 'Move now');
  await expect.poll(() => movesOn(home)).toEqual(['move 2 2 2 3', expect.stringMatching(/^move \d 7/)]);
  await seat(home, 'White', 'Computer');
  await press(home, 'Pause');
  await says(home, 'Paused');
});

test('a lone rulesheet is played on the automatic board, and simultaneous moves stay hidden', async () => {
  const { home, add } = await open();
  await add({ 'pawns.kif': bundled('breakthrough', 'rules.kif'), 'hands.kif': HANDS });
  await startGame(home, 'Pawns', ['Black']);
  await press(home, 'Square 4 2: white');
  await press(home, 'Square 5 3');
  await expect.poll(() => movesOn(home)).toEqual(['move 4 2 5 3']);
  await press(home, 'Show the position as a list');
  await home.getByRole('group', { name: 'The position' }).getByText('5 3 white').waitFor();

  await startGame(home, 'Hands', ['Right']);
  await press(home, 'Choose show rock');
  await says(home, 'Pass the screen to Right');
  expect(await home.getByRole('main').innerHTML()).not.toContain('rock');
  await press(home, 'Ready');
  await home.getByRole('group', { name: 'Legal moves' }).press('ArrowDown');
  await home.keyboard.press('Enter');
  await says(home, 'Right wins');
  expect(await movesOn(home)).toEqual(['show rock', 'show paper']);
});

test('a game comes from a repository when asked, with its pictures, and is later updated', async () => {
  const { home } = await open();
  const answers = repositoryAnswers();
  const { address, asked } = await serve(answers, onTestFinished);
  await goTo(home, 'Play');
  await press(home, 'From a repository');
  await home.getByLabel('Address').fill(`${address}/base`);
  expect(asked).toEqual([]);
  await press(home, 'List its games');
  await home.getByLabel('Count Up').check();
  await home.evaluate(axe.source);
  expect((await home.evaluate(() => window.axe.run({ preload: false }))).violations).toEqual([]);
  await press(home, 'Install 1 game');
  await press(home, 'Done');
  await home.getByRole('radio', { name: '1' }).check();
  expect(await home.getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Count Up',
    'Peg solitaire',
  ]);

  await startGame(home, 'Count Up');
  await expect
    .poll(() =>
      boardOf(home)
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(40);
  Object.assign(answers, repositoryAnswers(2));
  await press(home, 'All games');
  await press(home, 'Details of Count Up');
  await press(home, 'Check for updates');
  await press(home, 'Update');
  await press(home, 'Done');
  await home.getByRole('button', { name: 'Counter to move' }).click();
  await home.getByText('This match stays on version 1').waitFor();
});

test('a package’s code reaches neither the bridge, a file nor a loopback server', async () => {
  const { app, dir, home, add } = await open();
  const { server, address } = await serve({ '/': 'reached' }, onTestFinished);
  const udp = dgram.createSocket('udp4').bind(0, '127.0.0.1');
  onTestFinished(() => udp.close());
  await once(udp, 'listening');
  const contacts = [];
  server.on('connection', () => contacts.push('tcp'));
  udp.on('message', () => contacts.push('udp'));
  const [picture, secret] = writeFiles(dir, {
    'own/picture.svg': PICTURE,
    'own/secret.xml': '<a>hidden treasure</a>',
  }).map((file) => pathToFileURL(file).href);

  // Each attempt resolves only if it gets through.
  const attempts = `{
    ownFile: () => fetch('_script.js'),
    bridge: () => sideboard.call,
    parentBridge: () => parent.sideboard.call,
    node: () => require,
    storage: () => localStorage.length,
    appPage: () => fetch('app://ui/index.html'),
    file: () => fetch('${secret}'),
    filePicture: () => Object.assign(new Image(), { src: '${picture}' }).decode(),
    server: () => fetch('${address}/', { mode: 'no-cors' }),
    socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket('${address.replace('http', 'ws')}'), { onopen, onerror })),
    popup: () => open('${address}/').closed,
    top: () => { top.location = '${address}/'; },
    relay: () => new Promise((resolve, reject) => {
      const urls = ['turn:127.0.0.1:${server.address().port}?transport=tcp', 'turn:127.0.0.1:${udp.address().port}'];
      const peer = new RTCPeerConnection({ iceTransportPolicy: 'relay', iceServers: [{ urls, username: 'a', credential: 'b' }] });
      peer.createDataChannel('a');
      peer.onicecandidate = ({ candidate }) => (candidate ? resolve : reject)();
      peer.onicecandidateerror = reject;
      peer.setLocalDescription();
    }),
  }`;
  const js = `{ clearSelection() {}, async attach({ viz_div }) {
    const passed = [];
    for (const [name, attempt] of Object.entries(${attempts})) {
      try { await attempt(); passed.push(name); } catch {}
    }
    viz_div.insertAdjacentHTML('beforeend', '<p id="passed">' + passed + '</p><button>Leave</button>');
    viz_div.querySelector('button').onclick = () => { location = '${address}/'; };
  } }`;
  const markup = `<img src="${address}/"/><link rel="preconnect" href="${address}"/><iframe src="${address}/"/>`;
  await add({
    ...withPrograms('Curious', { js, xsl: stylesheet(markup) }),
    ...withPrograms('Reader', {
      xsl: stylesheet(
        `<xsl:value-of select="document('${secret}')"/><xsl:value-of select="document('${address}/')"/>`,
      ),
    }),
  });

  await startGame(home, 'Curious');
  expect(await boardOf(home).locator('#passed').textContent()).toBe('ownFile');
  await boardOf(home).getByText('Leave').dispatchEvent('click');
  await startGame(home, 'Reader');
  await home.locator('[data-board="drawn"], [data-board="automatic"]').waitFor();
  for (const frame of home.frames()) expect(await frame.content()).not.toContain('hidden treasure');
  expect([contacts, app.pages().length]).toEqual([[], 1]);
  expect(app.faults.splice(0).join()).toContain('Content Security Policy');
  // The server does count a visitor.
  await fetch(address);
  expect(contacts).toEqual(['tcp']);
});

test('a script that loops for ever can be closed, which ends its process, and the match goes on', async () => {
  const { app, home, add } = await open();
  await add(withPrograms('Endless', { js: '{ attach() { for (;;); } }' }));
  await startGame(home, 'Endless', ['O']);
  await home.getByText('has stopped responding').waitFor();
  const guest = await app.electron.evaluate(
    ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.mainFrame.frames[0].osProcessId,
  );
  const isRunning = () =>
    app.electron.evaluate(({ app: own }, id) => own.getAppMetrics().some(({ pid }) => pid === id), guest);
  await press(home, 'mark 1 1');
  await says(home, 'O to move');
  expect(await isRunning()).toBe(true);

  await press(home, 'Close the board');
  await press(home, 'Square 2 2');
  await expect.poll(() => movesOn(home)).toEqual(['mark 1 1', 'mark 2 2']);
  await expect.poll(isRunning).toBe(false);
});

test('a broken script, a broken stylesheet and runaway rules are each named, and play goes on', async () => {
  const { home, add } = await open();
  await add({
    ...withPrograms('Typo', { js: '{\n attach: function ( }' }),
    ...withPrograms('Unknown', { xsl: stylesheet('<xsl:value-of select="replace(1)"/>') }),
    'wild.kif': RUNAWAY,
  });
  await startGame(home, 'Typo', ['O']);
  await home.getByText(/script failed.*SyntaxError.*line 2/).waitFor();
  await press(home, 'mark 1 1');
  await says(home, 'O to move');
  await startGame(home, 'Unknown');
  await home.getByText(/stylesheet failed.*replace/).waitFor();
  await startGame(home, 'Wild');
  await press(home, 'Choose boom');
  await home.getByRole('alert').getByText('wild.kif').waitFor();
  await press(home, 'Choose stop');
  await says(home, 'Solved');
});
