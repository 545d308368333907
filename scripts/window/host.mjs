// An Electron app of one blank window, which draws without a graphics card and so alike on every machine.
import { app, BrowserWindow, Menu } from 'electron';

app.disableHardwareAcceleration();
Menu.setApplicationMenu(null);
void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 720, useContentSize: true }).loadURL('about:blank'));
