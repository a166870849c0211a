// Packages whose own programs are broken, endless or too curious.
import dgram from 'node:dgram';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { bundled, HANDS, packageFiles, PICTURE, RUNAWAY, stylesheet } from '../support/packages.ts';
import { serve } from '../support/server.ts';
import { drop, press } from './driver.ts';
import { movesOn, open, says } from './play-desk.ts';
import { boardOf, startGame } from './play.ts';

/** Tic-tac-toe, with other programs than its own. */
function withPrograms(name, { xsl = bundled('tic-tac-toe', 'board.xsl'), js }) {
  const files = { 'rules.kif': bundled('tic-tac-toe', 'rules.kif'), 'b.xsl': xsl, ...(js && { 'b.js': js }) };
  return packageFiles(name, { gameName: name, stylesheet: 'b.xsl', user_interface: js && 'b.js' }, files);
}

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

test('a file that is dropped on the board is imported', async () => {
  const { dir, home } = await open();
  await startGame(home, 'Tic-tac-toe');
  const board = home.locator('[data-board="attached"]');
  await drop(home, writeFiles(dir, { 'hands.kif': HANDS }), board);
  await home.getByRole('dialog', { name: 'Imported 1 item' }).waitFor();
});
