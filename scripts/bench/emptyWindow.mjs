// What the app is set against: Electron with no menu and one window, showing one letter so that it has a first paint.
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
void app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1280, height: 720, useContentSize: true }).loadURL('data:text/html,x'),
  );
