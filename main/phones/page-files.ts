// The phones' page. Its files are listed once, so no path that a request names ever reaches the disk.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { APP_DIR } from '../core/folders.ts';

const PAGE_DIR = path.join(APP_DIR, 'out/phone');

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

type Bytes = Uint8Array<ArrayBuffer>;

let files: Map<string, { type: string; plain: Bytes; packed: Bytes }> | undefined;

/** Browsers take Brotli only over HTTPS. */
export function pageFile(
  address: string,
  takesGzip: boolean,
): { bytes: Bytes; headers: Record<string, string> } | undefined {
  const file = (files ??= readPage()).get(address);
  if (!file) return undefined;
  const headers = {
    'content-type': file.type,
    // The other files have their digests in their names.
    ...(address !== '/' && { 'cache-control': 'max-age=86400' }),
    ...(takesGzip && { 'content-encoding': 'gzip' }),
  };
  return { bytes: takesGzip ? file.packed : file.plain, headers };
}

function readPage(): NonNullable<typeof files> {
  return new Map(
    (fs.existsSync(PAGE_DIR) ? fs.readdirSync(PAGE_DIR) : []).flatMap((name) => {
      const type = TYPES[path.extname(name)];
      if (!type) return [];
      const plain = fs.readFileSync(path.join(PAGE_DIR, name));
      return [[name === 'index.html' ? '/' : `/${name}`, { type, plain, packed: gzipSync(plain) }] as const];
    }),
  );
}
