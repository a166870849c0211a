// The yardstick: the least that an Electron app with one window of our size can do.
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.SIDEBOARD_DATA_DIR);
app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 820 }).loadURL('data:text/html,<h1>Bare</h1>'));
