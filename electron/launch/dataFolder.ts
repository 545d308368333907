import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';

/** What Chromium calls its lock on Linux and macOS, and on Windows. */
const LOCK_FILES = ['SingletonLock', 'lockfile'];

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

/**
 * False if another instance has this data folder, in which case it has been handed the file.
 * Chromium's lock lives in its profile. So each data folder has a profile of its own, among the temporary files,
 * where it neither clutters the data folder nor needs it to be writable.
 */
export function claimDataFolder(folder: string, file: string | undefined): boolean {
  const profile = profileFor(folder);
  app.setPath('userData', profile);
  if (app.requestSingleInstanceLock({ file })) return true;
  // The request also fails when a full disk has no room for the lock, which is no reason to refuse to play.
  return !LOCK_FILES.some((name) => lstatSync(path.join(profile, name), { throwIfNoEntry: false }));
}

function profileFor(folder: string): string {
  const user = process.getuid?.();
  const digest = createHash('sha256')
    .update(`${user} ${trueName(folder)}`)
    .digest('hex');
  const profile = path.join(app.getPath('temp'), `pentacade-profile-${digest.slice(0, 16)}`);
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
    // Where users share the temporary folder, another could have taken the name first.
    return user === undefined || lstatSync(profile).uid === user ? profile : mkdtempSync(profile);
  } catch {
    return app.getPath('userData');
  }
}

/** The same for every spelling of a folder and every link to it, whether or not it exists yet. */
function trueName(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch {
    const parent = path.dirname(folder);
    return parent === folder ? folder : path.join(trueName(parent), path.basename(folder));
  }
}
