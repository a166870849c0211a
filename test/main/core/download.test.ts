import { expect, onTestFinished, test, vi } from 'vitest';
import { allowedUrl, download } from '#main/core/download.ts';
import { serve } from '#test/support/server.ts';

test.each(['http://127.0.0.1:8080/', 'https://localhost/', 'https://0x7f.1/', 'https://[::ffff:127.0.0.1]/'])(
  'a remote server may not redirect to %s',
  (address) => {
    expect(() => allowedUrl(address, new URL('https://games.example/'))).toThrow(
      'redirects to this computer',
    );
    expect(allowedUrl(address, new URL('http://localhost/')).href).toBe(new URL(address).href);
  },
);

test('a download goes through the proxy, and names it when that fails', async () => {
  const [proxy, target] = [await serve({}, onTestFinished), await serve({}, onTestFinished)];
  const asked = [];
  proxy.server.on('connect', ({ url }, socket) => {
    asked.push(url);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  vi.stubEnv('HTTPS_PROXY', proxy.address).stubEnv('NO_PROXY', '');
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(download(target.address.replace('http', 'https'))).rejects.toThrow(
    new RegExp(`407.*The proxy in use is ${new URL(proxy.address).host}`),
  );
  expect(asked).toEqual([new URL(target.address).host]);
});

test('a refused connection is named', async () => {
  const { server, address } = await serve({}, onTestFinished);
  await new Promise((closed) => server.close(closed));
  await expect(download(address)).rejects.toThrow('the connection was refused');
});
