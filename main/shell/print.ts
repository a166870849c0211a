import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { BrowserWindow, type WebContents } from 'electron';
import { refuse } from '../core/refusal.ts';
import { SAFE_PREFERENCES } from './guards.ts';

/** The page can neither run a script nor fetch anything. This stands first, whether or not the page has a head. */
const POLICY = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`;
const MARGIN_INCHES = 0.6;

/** A4, unless the page's own `@page` rule says otherwise. */
export function printToPdf(html: string): Promise<Uint8Array> {
  const margins = { top: MARGIN_INCHES, bottom: MARGIN_INCHES, left: MARGIN_INCHES, right: MARGIN_INCHES };
  return withPage(html, (page) => page.printToPDF({ pageSize: 'A4', margins, preferCSSPageSize: true }));
}

/** Through the system's dialog. */
export async function print(html: string): Promise<void> {
  const failure = await withPage(
    html,
    (page) =>
      new Promise<string | null>((resolve) =>
        page.print({}, (isDone, cause) => resolve(isDone ? null : cause)),
      ),
  );
  if (failure !== null && !/cancel/i.test(failure)) refuse('print-failed', `Could not print: ${failure}.`);
}

async function withPage<T>(html: string, use: (page: WebContents) => Promise<T>): Promise<T> {
  // A file, because a `data:` address ends at 2 MB, which one picture can pass.
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'sideboard-print-'));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...SAFE_PREFERENCES, javascript: false },
  });
  try {
    const file = path.join(folder, 'page.html');
    await fs.writeFile(file, `\ufeff${POLICY}${html}`);
    await window.loadFile(file);
    return await use(window.webContents);
  } finally {
    window.destroy();
    await fs.rm(folder, { recursive: true, force: true });
  }
}
