import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { BrowserWindow } from 'electron';
import { SAFE_PREFERENCES } from './guards.ts';

/** The page can neither run a script nor fetch anything. This stands first, whether or not the page has a head. */
const POLICY = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`;
const MARGIN_INCHES = 0.6;

export async function printToPdf(html: string): Promise<Uint8Array> {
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
    const margins = { top: MARGIN_INCHES, bottom: MARGIN_INCHES, left: MARGIN_INCHES, right: MARGIN_INCHES };
    return await window.webContents.printToPDF({ pageSize: 'A4', margins });
  } finally {
    window.destroy();
    await fs.rm(folder, { recursive: true, force: true });
  }
}
