import { existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { chromiumFolderFor, isLocked, removeIdleFolders } from './chromiumFolder';

/** Tidying can wait until the menu is up. */
const TIDY_DELAY_MS = 3000;

export function chooseDataFolder(requested: string | undefined): string {
  if (requested === undefined) {
    const isCheckout = !app.isPackaged && existsSync(path.join(app.getAppPath(), '.git'));
    return isCheckout ? path.join(app.getAppPath(), 'scores') : app.getPath('userData');
  }
  if (existsSync(requested) && !statSync(requested).isDirectory()) {
    throw new Error(`--data-dir needs a folder, but ${requested} is a file.`);
  }
  return requested;
}

/** False if another instance has this data folder, in which case it has been handed the file. */
export function claimDataFolder(folder: string, file: string | undefined): boolean {
  const parent = chromiumParent();
  const own = chromiumFolderFor(folder, parent);
  app.setPath('userData', own);
  // The request also fails when a full disk has no room for the lock, which is no reason to refuse to play.
  if (!app.requestSingleInstanceLock({ file }) && isLocked(own)) return false;

  setTimeout(() => {
    for (const place of new Set([parent, app.getPath('temp')])) void removeIdleFolders(place);
  }, TIDY_DELAY_MS).unref();
  return true;
}

function chromiumParent(): string {
  try {
    const parent = path.join(app.getPath('appData'), 'pentacade-chromium');
    mkdirSync(parent, { recursive: true, mode: 0o700 });
    return parent;
  } catch {
    // A user with no home to write in can still play from a `--data-dir`.
    return app.getPath('temp');
  }
}
