// Other people's code runs in frames on `guest://`, each under a host of its own and so in a process of its own.
import fs from 'node:fs/promises';
import path from 'node:path';
import { protocol } from 'electron';
import type { GuestFile } from '#shared/calls/play.ts';
import { APP_DIR } from '../core/folders.ts';

const RUNTIME_DIR = path.join(APP_DIR, 'out/guest');
const RUNTIME_FILE = /^\/(index\.html|_guest\/[\w-]+\.\w+)$/;

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** A guest gets our runtime and the files of its own package. It has no origin, and so no storage. */
function policyFor(host: string): string {
  const own = `guest://${host}`;
  return [
    "default-src 'none'",
    `script-src ${own} 'wasm-unsafe-eval'`,
    `connect-src ${own}`,
    `style-src ${own} 'unsafe-inline'`,
    `img-src ${own} data:`,
    `font-src ${own} data:`,
    "base-uri 'none'",
    "form-action 'none'",
    'sandbox allow-scripts',
  ].join('; ');
}

export function serveGuests(call: (name: string, input: unknown) => Promise<unknown>): void {
  const find = async (host: string, pathname: string): Promise<{ type: string; data: Uint8Array } | null> => {
    if (RUNTIME_FILE.test(pathname)) {
      const data = await fs.readFile(path.join(RUNTIME_DIR, pathname));
      return { type: TYPES[path.extname(pathname)] ?? '', data };
    }
    const input = { host, path: decodeURIComponent(pathname.slice(1)) };
    const file = (await call('play:guest-file', input)) as GuestFile | null;
    return file && { type: file.type, data: Buffer.from(file.base64, 'base64') };
  };
  protocol.handle('guest', async ({ url }) => {
    const { hostname, pathname } = new URL(url);
    const headers = { 'content-security-policy': policyFor(hostname), 'access-control-allow-origin': '*' };
    const found = await find(hostname, pathname).catch(() => null);
    if (!found) return new Response(null, { status: 404, headers });
    const type = found.type.startsWith('text/') ? `${found.type}; charset=utf-8` : found.type;
    return new Response(found.data, { headers: { ...headers, 'content-type': type } });
  });
}
