import { BrowserWindow } from 'electron';
import { SAFE_PREFERENCES } from './guards.ts';

/** The page can neither run a script nor fetch anything. */
const POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;
const MARGIN_INCHES = 0.6;

export async function printToPdf(html: string): Promise<Uint8Array> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...SAFE_PREFERENCES, javascript: false },
  });
  try {
    const page = Buffer.from(html.replace('<head>', `<head>${POLICY}`));
    await window.loadURL(`data:text/html;charset=utf-8;base64,${page.toString('base64')}`);
    const margins = { top: MARGIN_INCHES, bottom: MARGIN_INCHES, left: MARGIN_INCHES, right: MARGIN_INCHES };
    return await window.webContents.printToPDF({ pageSize: 'A4', margins });
  } finally {
    window.destroy();
  }
}
