import { BrowserWindow, ipcMain } from 'electron';
import { CALL_CHANNEL, DROP_CHANNEL } from '#shared/calls/bridge.ts';
import type { Reply } from '#shared/calls/contract.ts';
import { problemsOf, refuse } from '../core/refusal.ts';
import { noteChosen } from './chosen-paths.ts';
import { PAGE_ORIGIN } from './pages.ts';
import type { Session } from './session.ts';

/** Calls that come before the library is open wait for it, in order. */
export function listenForCalls(session: Promise<Session>): void {
  ipcMain.on(DROP_CHANNEL, ({ senderFrame }, file: unknown) => {
    if (senderFrame?.origin === PAGE_ORIGIN) noteChosen([String(file)]);
  });
  ipcMain.handle(CALL_CHANNEL, async ({ sender, senderFrame }, name: unknown, inputJson: unknown) => {
    let reply: Reply;
    try {
      if (senderFrame?.origin !== PAGE_ORIGIN) refuse('bad-call', 'Only Sideboard’s own pages may call.');
      const window = BrowserWindow.fromWebContents(sender);
      reply = {
        ok: true,
        value: await (await session).call(String(name), JSON.parse(String(inputJson)), window),
      };
    } catch (failure) {
      reply = { ok: false, problems: problemsOf(failure) };
    }
    return JSON.stringify(reply);
  });
}
