import { existsSync } from 'node:fs';
import path from 'node:path';
import { app, BrowserWindow, screen, type Input } from 'electron';
import { MIN_CONTENT, placeWindow } from './placeWindow';
import type { WindowState } from './WindowState';

/** Opens the game's one window, still empty, as it was last left. */
export function openWindow(state: WindowState): BrowserWindow {
  const displays = screen.getAllDisplays().map((display) => display.workArea);
  const icon = path.join(app.getAppPath(), 'assets/icons/256x256.png');
  const window = new BrowserWindow({
    ...placeWindow(state, screen.getPrimaryDisplay().workArea, displays),
    ...(existsSync(icon) && { icon }),
    // An explicit false would disable the full-screen button on macOS.
    ...(state.fullScreen && { fullscreen: true }),
    useContentSize: true,
    minWidth: MIN_CONTENT.width,
    minHeight: MIN_CONTENT.height,
    title: 'Pentacade',
    backgroundColor: '#0b0a1a',
    webPreferences: {
      preload: path.join(import.meta.dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // For the letters that the game's own fonts lack, in place of a serif face.
      defaultFontFamily: { standard: 'Arial' },
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  if (state.maximized) window.maximize();

  window.webContents.on('before-input-event', (event, input) => {
    if (!isFullScreenKey(input)) return;
    // The page hears F11 too, so that Controls can say why it cannot be bound.
    if (input.key === 'Enter') event.preventDefault();
    if (!input.isAutoRepeat) window.setFullScreen(!window.isFullScreen());
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

function isFullScreenKey({ type, key, alt }: Input): boolean {
  return type === 'keyDown' && (key === 'F11' || (key === 'Enter' && alt));
}
