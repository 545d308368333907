// What the app is set against: Electron with no menu and one window, showing one letter so that it has a first paint.
// It is CommonJS, as the app's main script is, which starts sooner than an ES module.
const { app, BrowserWindow, Menu } = require('electron');

Menu.setApplicationMenu(null);
void app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1280, height: 720, useContentSize: true }).loadURL('data:text/html,x'),
  );
