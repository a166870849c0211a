import { once } from 'node:events';
import http from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { allowedUrl, download } from '#main/core/download.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';
import { box } from './scores.ts';

async function serve(handler) {
  const server = http.createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/harbour.plist`;
}

async function withSheet(info = {}) {
  const library = await openLibrary();
  await library.import(
    ...library.write({ 'harbour.plist': modulePlist([box('Fish')], [], { name: 'Harbour', ...info }) }),
  );
  const sheetId = await library.call('score:start', { moduleId: 'harbour', players: 2 });
  const sheet = (verb, input = {}) => library.call(`score:${verb}`, { sheetId, ...input });
  await sheet('edit', { edit: { kind: 'answer', seat: 2, control: 0, answer: '7' } });
  return { library, sheet };
}

test('importing a module again updates it, and leaves a game in progress as it was', async () => {
  const { library, sheet } = await withSheet();
  const { imported } = await library.import(...library.write({ 'v2.plist': modulePlist([box('Boats')]) }));
  expect(imported).toMatchObject([{ id: 'harbour', outcome: 'updated' }]);
  expect((await sheet('sheet')).module.controls).toMatchObject([{ title: 'Fish' }]);
});

test('another author’s module of the same name stands beside it', async () => {
  const { library } = await withSheet();
  const { imported } = await library.import(
    ...library.write({ 'b.plist': modulePlist([], [], { name: 'Harbour', author: 'The club' }) }),
  );
  expect(imported).toMatchObject([{ id: 'harbour-2', outcome: 'added' }]);
});

test('Reload takes a good module and keeps the old one if the new one is bad', async () => {
  let body = '<plist><dict>';
  const { library, sheet } = await withSheet({
    downloadURL: await serve((_request, response) => response.end(body)),
  });
  await expect(sheet('reload-module')).rejects.toThrow(/cut short/);
  expect((await sheet('sheet')).module.controls).toHaveLength(1);
  body = modulePlist([box('Boats'), box('Fish')]);
  await sheet('reload-module');
  expect((await sheet('sheet')).players[1].answers).toEqual({ 1: '7' });
  expect((await library.cli('bin')).items).toMatchObject([{ kind: 'modules', title: 'Harbour' }]);
});

test.each([
  [(_request, response) => response.writeHead(404).end(), /answered 404/],
  [(_request, response) => response.writeHead(302, { location: '/again' }).end(), /keeps redirecting/],
  [(request) => request.socket.destroy(), /connection failed/],
])('failed download %# names its cause', async (handler, cause) => {
  await expect(download(await serve(handler))).rejects.toThrow(cause);
});

test('a server that never answers is given up on', async () => {
  await expect(download(await serve(() => undefined), { timeoutMs: 50 })).rejects.toThrow(/took too long/);
});

test.each(['http://modules.invalid/a.plist', 'file:///a.plist', 'harbour.plist'])(
  'the address %s is not allowed',
  (address) => {
    expect(() => allowedUrl(address)).toThrow(/only from https/);
  },
);

test('score names a control by title or number, and explains what it cannot use', async () => {
  const library = await openLibrary();
  const [file] = library.write({
    'm.plist': modulePlist([{ title: 'Sea', type: 'label' }, box('Fish'), box('Fish'), box('a=b')]),
  });
  const score = (...settings) =>
    library.cli('score', file, ...settings.flatMap((setting) => ['--set', setting]));
  expect((await score('#3=-4', 'a=b=10')).lines.map(({ points }) => points)).toEqual([0, -4, 10]);
  expect(await score('Fish=1')).toMatchObject({ code: 2, err: expect.stringContaining('#2 and #3') });
  expect(await score('#2=many')).toMatchObject({ code: 2, err: expect.stringContaining('takes a number') });
  expect(await score('Whales=1')).toMatchObject({ code: 2, err: expect.stringContaining('Whales') });
});
