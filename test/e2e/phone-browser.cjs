// Chromium with nothing of the app in it. Tests open a window in it for each phone.
const { app } = require('electron');

app.setPath('userData', process.env.SIDEBOARD_DATA_DIR);
app.commandLine.appendSwitch('no-proxy-server');
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
app.on('window-all-closed', () => undefined);
