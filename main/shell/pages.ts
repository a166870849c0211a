import fs from 'node:fs';
import path from 'node:path';
import { protocol } from 'electron';
import { APP_DIR } from '../core/folders.ts';

export const PAGE_ORIGIN = 'app://ui';

const PAGES_DIR = path.join(APP_DIR, 'out/renderer');

/** Nothing may be fetched, and only our own files run. Style attributes carry colours and list offsets. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  // Only this keeps a guest from sending its own frame to a server.
  'frame-src guest:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Must run before `ready`. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
    {
      scheme: 'guest',
      privileges: { standard: true, secure: true, supportFetchAPI: true, corsEnabled: true },
    },
  ]);
}

export function servePages(): void {
  protocol.handle('app', ({ url }) => {
    // A parsed URL has no `..` left in it, and the path is not decoded, so it cannot leave the folder.
    const { host, pathname } = new URL(url);
    const file = path.join(PAGES_DIR, pathname);
    const mimeType = TYPES[path.extname(file)];
    if (host !== 'ui' || !mimeType || !fs.existsSync(file)) return new Response(null, { status: 404 });
    return new Response(fs.readFileSync(file), {
      headers: { 'content-type': mimeType, 'content-security-policy': POLICY },
    });
  });
}
