// Who may come in, and what is refused.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PHONE_LIMITS } from '#shared/calls/phone-page.ts';
import { openScores } from '#test/main/score/scores.ts';
import { hostIn, shareSheet } from './table.ts';

const servers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;
const wrong = (pin) => String((Number(pin) + 1) % 1e6).padStart(6, '0');

async function connect({ status }) {
  const socket = net.connect(status().port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

test('nothing listens until the host asks, and then one server on the chosen address, however often they click', async () => {
  const listen = vi.spyOn(net.Server.prototype, 'listen');
  onTestFinished(() => listen.mockRestore());
  const scores = await openScores();
  const sheetId = await scores.begin('Red');
  const { share, host, status, code } = hostIn(scores.library);
  await host('addresses');
  expect(listen).not.toHaveBeenCalled();
  await Promise.all([share('sheet', sheetId), share('sheet', sheetId)]);
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(['127.0.0.1']);
  expect(Buffer.from(code(), 'base64url')).toHaveLength(16);
  await host('stop');
  expect(status()).toBeNull();
  await expect.poll(servers).toBe(0);
});

test('without a private network the host is told so', async () => {
  const scores = await openScores();
  vi.stubEnv('SIDEBOARD_PHONE_ADDRESSES', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(hostIn(scores.library).share('sheet', await scores.begin('Red'))).rejects.toThrow(
    'no private network',
  );
});

test('a port that is taken is passed over', async () => {
  const other = net.createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  vi.stubEnv('SIDEBOARD_PHONE_PORT', String(other.address().port));
  onTestFinished(() => void (vi.unstubAllEnvs(), other.close()));
  const { status, join } = await shareSheet();
  expect(status().port).not.toBe(other.address().port);
  expect((await (await join()).view()).shown.title).toBe('Harbour');
});

test('a wrong code or key gets nothing, and the code is no key', async () => {
  const { post, code, wire } = await shareSheet();
  expect(await post('join', { code: code().slice(1) })).toMatchObject({ status: 403 });
  for (const key of [undefined, 'guess', code()])
    for (const name of ['view', 'sit', 'change'])
      expect((await post(name, { stamp: '' }, key)).status).toBe(401);
  expect(wire.join()).not.toMatch(/Harbour|Red/);
});

test('Stop makes the code, the PIN and every key worthless, even if a backup brings the guests back', async () => {
  const { share, host, join, post, code, status, sheetId, scores } = await shareSheet();
  const old = { code: code(), pin: status().pin, guest: await join(1) };
  const backup = scores.library.at('evening.sideboard');
  scores.store.copyTo(backup);
  for (const secret of [old.code, old.guest.key])
    expect(fs.readFileSync(backup).includes(secret)).toBe(false);
  await expect.poll(() => status().phones).toMatchObject([{ isConnected: true }]);
  const held = old.guest.post('view', { stamp: (await old.guest.view()).stamp });
  await post('join', { code: '' });

  await host('stop');
  expect((await held).status).toBe(401);
  await expect(old.guest.view()).rejects.toThrow('ECONNREFUSED');
  await scores.store.replaceWith(backup);
  await share('sheet', sheetId);
  expect((await post('join', { code: old.code })).status).toBe(403);
  expect((await post('knock', { pin: old.pin, name: 'Red' })).status).toBe(403);
  expect((await old.guest.post('view', { stamp: '' })).status).toBe(401);
  expect(status().phones).toEqual([]);
});

test('closing the last window closes the server, and the code holds for that evening only', async () => {
  const { share, join, code, status, sheetId, scores } = await shareSheet();
  const first = code();
  const guest = await join(2);
  const reopen = async () => {
    scores.library.desk.closeLastWindow();
    await expect.poll(status).toBeNull();
    await expect(guest.view()).rejects.toThrow('ECONNREFUSED');
    await share('sheet', sheetId);
  };
  await reopen();
  expect([code(), (await guest.view()).shown.seat]).toEqual([first, 2]);

  const file = path.join(scores.library.dataDir, 'phones.json');
  const saved = JSON.parse(fs.readFileSync(file));
  for (const text of [JSON.stringify({ ...saved, sharedAt: Date.now() - 13 * 3_600_000 }), '{"code":']) {
    fs.writeFileSync(file, text);
    await reopen();
    expect(code()).not.toBe(first);
  }
});

test('choosing an address gives a new code', async () => {
  const { host, status, code } = await shareSheet();
  await host('move', (await host('addresses'))[0]);
  expect(status().link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{22}$/);
  expect(status().link).not.toContain(code());
});

test('the PIN shows nothing until the host agrees, and a removed phone is a stranger', async () => {
  const { post, host, status, guestWith, wire, sheetId, request } = await shareSheet();
  const guest = guestWith((await post('knock', { pin: status().pin, name: ' Blue ' })).value.key);
  expect(await guest.view()).toMatchObject({ isWaiting: true, shown: null });
  expect((await guest.post('sit', { about: `sheet/${sheetId}/`, seat: 2 })).message).toContain(
    'not let you in',
  );
  expect(await guest.answer(2, 0, '9')).toContain('not let you in');
  expect((await request(`/pictures/a?key=${guest.key}`, { method: 'GET' })).status).toBe(401);
  expect(wire.join()).not.toMatch(/Harbour|Red/);
  await expect.poll(() => status().phones).toMatchObject([{ id: 1, name: 'Blue', isWaiting: true }]);

  await host('admit', { phoneId: 1 });
  expect(await guest.sit(2)).toBeUndefined();
  await host('remove', { phoneId: 1 });
  expect((await guest.post('view', { stamp: '' })).status).toBe(401);
});

test('the PIN has five tries, also when they come at once, until the host makes a new one', async () => {
  const { post, host, status, join } = await shareSheet();
  const { pin } = status();
  const tries = await Promise.all(
    Array.from({ length: 12 }, () => post('knock', { pin: wrong(pin), name: 'Red' })),
  );
  expect(tries.filter(({ message }) => message.includes('not the PIN'))).toHaveLength(5);
  expect((await post('knock', { pin, name: 'Red' })).message).toContain('too often');
  await expect.poll(() => status().pin).toBeNull();
  await join();

  await host('new-pin');
  await expect.poll(() => status().pin).toMatch(/^\d{6}$/);
  expect((await post('knock', { pin: status().pin, name: 'Red' })).status).toBe(200);
});

test.each([
  [{ host: 'sideboard.test' }],
  [{ host: '127.0.0.1' }],
  [{ origin: 'http://sideboard.test' }],
  [{ origin: 'null' }],
  [{ origin: undefined }],
])('a request with %o is refused, even with a good key', async (headers) => {
  const { request, join } = await shareSheet();
  const { key } = await join();
  const options = { key, body: '{"stamp":""}' };
  expect((await request('/api/view', options)).status).toBe(200);
  expect((await request('/api/view', { ...options, headers })).status).toBe(403);
  if (headers.host) expect((await request('/', { method: 'GET', headers })).status).toBe(403);
});

test('no other call, file or field is reachable', async () => {
  const { request, join, sheetId, answers } = await shareSheet();
  const guest = await join(1);
  for (const name of ['score:sheet', 'phones:stop', 'constructor', '__proto__'])
    expect(await guest.post(name, { sheetId })).toMatchObject({
      status: 400,
      message: expect.stringContaining('no call'),
    });
  for (const path of ['/../main/app.cjs', '/..%2F..%2Fpackage.json', '/licences.json', '/pictures/1'])
    expect((await request(path, { method: 'GET', key: guest.key })).status).toBe(404);
  expect((await request('/', { method: 'DELETE' })).status).toBe(404);
  expect((await request('/api/view', { key: guest.key, body: '{"stamp' })).status).toBe(400);
  expect(await guest.change({ kind: 'details', details: { totalsHidden: false } })).toContain('bad input');
  expect(await guest.answer(1, 0, '1', { sheetId })).toContain('bad input');
  expect(await guest.answer(1, 0, '1'.repeat(201))).toContain('bad input');
  expect(await answers()).toEqual([[], []]);
});

test('the table takes 16 phones, of which 4 may be waiting', async () => {
  const { post, join, code, status } = await shareSheet();
  const knock = () => post('knock', { pin: status().pin, name: 'Red' });
  await Promise.all(Array.from({ length: 4 }, knock));
  expect((await knock()).message).toContain('Others are waiting');
  await Promise.all(Array.from({ length: 12 }, () => join()));
  expect(await post('join', { code: code() })).toMatchObject({
    status: 403,
    message: expect.stringContaining('full, with 16'),
  });
});

test('a large body is refused before it has been sent, or as soon as it passes the limit', async () => {
  const { request } = await shareSheet();
  expect((await request('/api/join', { headers: { 'content-length': 2 ** 30 } })).status).toBe(413);
  const body = ' '.repeat(PHONE_LIMITS.bodyBytes + 1);
  expect((await request('/api/join', { body, headers: { 'transfer-encoding': 'chunked' } })).status).toBe(
    413,
  );
});

test('a phone that asks too fast is refused for a while, and no other is', async () => {
  const { join } = await shareSheet();
  const hasty = await join();
  const other = await join();
  const now = vi.spyOn(performance, 'now').mockReturnValue(Math.ceil(performance.now()));
  onTestFinished(() => now.mockRestore());
  const statuses = [];
  for (let count = 0; count < 151; count++) statuses.push((await hasty.post('view', { stamp: '' })).status);
  expect(statuses).toEqual([...Array(150).fill(200), 429]);
  expect(await other.view()).toBeDefined();
  now.mockReturnValue(performance.now() + 20);
  expect(await hasty.view()).toBeDefined();
});

test('a connection past the limit is closed at once', async () => {
  const table = await shareSheet();
  const sockets = [];
  for (let count = 0; count <= PHONE_LIMITS.connections; count++) sockets.push(await connect(table));
  await expect.poll(() => sockets.map((socket) => socket.resume().closed).indexOf(true)).toBe(128);
});

test('phones that are stuck, sending or reading, hold up neither the host, another guest nor Stop', async () => {
  const table = await shareSheet();
  const { join, scores, sheetId, answers, host, origin } = table;
  const { key } = await join(1);
  const head = (length) =>
    `POST /api/view HTTP/1.1\r\nHost: ${new URL(origin()).host}\r\nOrigin: ${origin()}\r\n` +
    `Authorization: Bearer ${key}\r\nContent-Length: ${length}\r\n\r\n`;
  (await connect(table)).write(`${head(500)}{"sta`);
  (await connect(table)).pause().write(`${head(12)}{"stamp":""}`.repeat(50));

  await scores.edit(sheetId, { kind: 'answer', seat: 1, control: 0, answer: '4' });
  await (await join(2)).answer(2, 0, '5');
  expect(await answers()).toEqual([['4'], ['5']]);
  await host('stop');
  await expect.poll(servers).toBe(0);
});
