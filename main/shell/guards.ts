import { app, type WebPreferences } from 'electron';

export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spell checker would fetch its dictionaries from the network.
  spellcheck: false,
};

/** A page stays where it is, opens nothing, and is granted nothing. */
export function guardAllWindows(): void {
  // A content security policy stops neither WebRTC nor a `preconnect`. Downloads go through Node, not Chromium.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_event, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-frame-navigate', (event) => {
      if (event.initiator !== contents.mainFrame) event.preventDefault();
    });
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
    session.setPermissionCheckHandler(() => false);
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
  });
}
